// The rules and the algorithms that a person can choose from.
import { towerPeg } from '../../puzzle/position.js';
import { badValue, PuzzleError } from '../../puzzle/puzzle-error.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { rulesOf } from '../../puzzle/rules.js';
import { ALGORITHM_NAMES, type AnyAlgorithmName } from '../../solver/explanation.js';

export const NEEDS_TOWER = 'Propagation needs a tower as its goal, so the closed form stands in.';

/** The names of all 18 sets of allowed moves on three pegs. */
export const ALL_RULES = subsetsOf(['AB', 'AC', 'BA', 'BC', 'CA', 'CB']).flatMap((moves) => {
  try {
    return rulesOf({ rules: moves.join(',') }).name;
  } catch {
    // These moves leave some peg out of reach.
    return [];
  }
});

function subsetsOf([first, ...rest]: string[]): string[][] {
  if (first === undefined) return [[]];
  return subsetsOf(rest).flatMap((subset) => [[first, ...subset], subset]);
}

/** The default comes first. */
export function algorithmsFor(puzzle: AnyPuzzle): [AnyAlgorithmName, ...AnyAlgorithmName[]] {
  if (puzzle.pegs) return [towerPeg(puzzle.from) ? 'frame-stewart' : 'search'];
  if (puzzle.rules) return ['recursive'];
  return towerPeg(puzzle.to) ? [...ALGORITHM_NAMES] : ['closed-form', 'recursive', 'iterative'];
}

export function parseAlgorithm(text: string, puzzle: AnyPuzzle): AnyAlgorithmName {
  const names = algorithmsFor(puzzle);
  const algorithm = names.find((name) => name === text);
  if (algorithm) return algorithm;
  if (names.length === 1) throw badValue('algorithm', `${names[0]} for this puzzle`, text);
  if (text === 'propagation') throw new PuzzleError('algorithm', NEEDS_TOWER);
  throw badValue('algorithm', `one of ${ALGORITHM_NAMES.join(', ')}`, text);
}
