// Users store seeds, so the generator and the order of its draws must never change.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { exact } from '../puzzle/count.js';
import { PEGS } from '../puzzle/peg.js';
import { type Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import { resolvePuzzle, type Puzzle, type PuzzleInput } from '../puzzle/puzzle.js';
import { quote } from '../puzzle/wording.js';
import { familyOf } from './families.js';
import type { Choose } from './family.js';

export const MAX_SEED = 2 ** 32 - 1;

export interface RandomInput extends Omit<PuzzleInput, 'from'> {
  /** 0 to 2^32−1. Drawn when absent. */
  readonly seed?: number;
  /** The exact length of the solution: 1 to 2^disks−1. The goal must be a tower. */
  readonly distance?: bigint | number;
}

/** A uniform draw among the starts other than the goal, or among those at a distance from it. */
export function randomPuzzle(input: RandomInput): { puzzle: Puzzle; seed: number } {
  const { distance, seed = Math.floor(Math.random() * (MAX_SEED + 1)) } = input;
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new PuzzleError(
      'seed',
      `seed must be a whole number from 0 to ${MAX_SEED}; got ${quote(seed)}.`,
    );
  }
  const puzzle = resolvePuzzle({ disks: input.disks, to: input.to });
  const { disks, to } = puzzle;
  const generator = mersenne(seed);
  const choose = <P>(pegs: readonly P[]): P => pegs[uniformInt(generator, 0, pegs.length - 1)] as P;
  const from =
    distance === undefined
      ? anyStart(to, choose)
      : familyOf(puzzle).startAt(exact('distance', distance), to, choose);
  return { puzzle: { disks, from, to }, seed };
}

function anyStart(goal: Position, choose: Choose): Position {
  for (;;) {
    const start = Array.from(goal, () => choose(PEGS)).join('');
    if (start !== goal) return start;
  }
}
