// Users store seeds, so the generator and the order of its draws must never change.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { parseCount, checkWhole, type Count } from '../puzzle/count.js';
import type { Peg } from '../puzzle/peg.js';
import type { Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import { resolvePuzzle, type Puzzle, type PuzzleInput } from '../puzzle/puzzle.js';
import { rulesOf } from '../puzzle/rules.js';
import { familyOf } from './families.js';
import type { Choose } from './family.js';
import { checkSolvableFromAnywhere } from './reach.js';

export const MAX_SEED = 2 ** 32 - 1;

export interface RandomInput extends Omit<PuzzleInput, 'from'> {
  /** 0 to 2^32−1. Drawn when absent. */
  readonly seed?: number;
  /** The exact length of the solution: 1 to 2^disks−1. Needs the classic puzzle, with a tower as goal. */
  readonly distance?: Count;
}

/** A uniform draw among the starts other than the goal, or among those at a distance from it. */
export function drawPuzzle(input: RandomInput): { puzzle: Puzzle; seed: number } {
  const { distance, seed: given = Math.floor(Math.random() * (MAX_SEED + 1)) } = input;
  const seed = checkWhole('seed', given, 0, MAX_SEED);
  const puzzle = resolvePuzzle({ ...input, from: undefined });
  const family = familyOf(puzzle);
  const generator = mersenne(seed);
  const choose = <Option>(options: readonly Option[]): Option =>
    options[uniformInt(generator, 0, options.length - 1)] as Option;

  if (distance !== undefined) {
    if (!family.startAt) {
      throw new PuzzleError(
        'distance',
        'distance needs three pegs and the classic rules. Leave it out, or leave out pegs and rules.',
      );
    }
    const from = family.startAt(parseCount('distance', distance), puzzle.to, choose);
    return { puzzle: { ...puzzle, from }, seed };
  }

  checkSolvableFromAnywhere(puzzle);
  return { puzzle: { ...puzzle, from: anyStart(rulesOf(puzzle).pegs, puzzle.to, choose) }, seed };
}

function anyStart(pegs: readonly Peg[], goal: Position, choose: Choose): Position {
  for (;;) {
    const start = Array.from(goal, () => choose(pegs)).join('');
    if (start !== goal) return start;
  }
}
