// Users store seeds, so the generator and the order of its draws must never change.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { exact, type Count } from '../puzzle/count.js';
import type { AnyPeg, Peg } from '../puzzle/peg.js';
import type { Position } from '../puzzle/position.js';
import { badValue, PuzzleError } from '../puzzle/puzzle-error.js';
import { resolvePuzzle, type AnyPuzzle, type PuzzleInput } from '../puzzle/puzzle.js';
import { rulesOf, type Variant } from '../puzzle/rules.js';
import { familyOf } from './families.js';
import type { Choose } from './family.js';
import { checkSolvableFromAnywhere } from './reach.js';

export const MAX_SEED = 2 ** 32 - 1;

export interface RandomInput<P extends AnyPeg = Peg> extends Omit<PuzzleInput<P>, 'from'> {
  /** 0 to 2^32−1. Drawn when absent. */
  readonly seed?: number;
  /** The exact length of the solution: 1 to 2^disks−1. Needs the classic puzzle, with a tower as goal. */
  readonly distance?: Count;
}

/** A uniform draw among the starts other than the goal, or among those at a distance from it. */
export function randomPuzzle(input: RandomInput<AnyPeg> & Variant): {
  puzzle: AnyPuzzle;
  seed: number;
} {
  const { distance, seed = Math.floor(Math.random() * (MAX_SEED + 1)) } = input;
  checkSeed(seed);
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
    const from = family.startAt(exact('distance', distance), puzzle.to, choose);
    return { puzzle: { ...puzzle, from }, seed };
  }

  checkSolvableFromAnywhere(puzzle);
  return { puzzle: { ...puzzle, from: anyStart(rulesOf(puzzle).pegs, puzzle.to, choose) }, seed };
}

export function checkSeed(seed: number): void {
  if (Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED) return;
  throw badValue('seed', `a whole number from 0 to ${MAX_SEED}`, seed);
}

function anyStart(pegs: readonly AnyPeg[], goal: Position, choose: Choose): Position {
  for (;;) {
    const start = Array.from(goal, () => choose(pegs)).join('');
    if (start !== goal) return start;
  }
}
