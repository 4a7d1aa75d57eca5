// Users store seeds, so the generator and the order of its draws must never change.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { exact } from '../puzzle/count.js';
import { PEGS, type Peg } from '../puzzle/peg.js';
import { towerPeg, type Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import { resolvePuzzle, type Puzzle, type PuzzleInput } from '../puzzle/puzzle.js';
import { quote } from '../puzzle/wording.js';
import { thirdPeg, transferLength } from './transfer.js';

export const MAX_SEED = 2 ** 32 - 1;

type Choose = (pegs: readonly Peg[]) => Peg;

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
  const { disks, to } = resolvePuzzle({ disks: input.disks, to: input.to });
  const generator = mersenne(seed);
  const choose: Choose = (pegs) => pegs[uniformInt(generator, 0, pegs.length - 1)] as Peg;
  const from =
    distance === undefined
      ? anyStart(to, choose)
      : startAt(exact('distance', distance), to, choose);
  return { puzzle: { disks, from, to }, seed };
}

function anyStart(goal: Position, choose: Choose): Position {
  for (;;) {
    const start = Array.from(goal, () => choose(PEGS)).join('');
    if (start !== goal) return start;
  }
}

/** In binary, the distance to a tower has a 1 for each disk that is off its target peg. */
function startAt(distance: bigint, goal: Position, choose: Choose): Position {
  let target = towerPeg(goal);
  if (!target) {
    throw new PuzzleError(
      'distance',
      'distance needs a tower as the goal. Make the goal one peg, such as to=C.',
    );
  }
  const farthest = transferLength(goal.length);
  if (distance < 1n || distance > farthest) {
    throw new PuzzleError(
      'distance',
      `distance must be from 1 to ${farthest}: no start with this many disks is farther from a tower.`,
    );
  }

  let start = '';
  for (const digit of distance.toString(2).padStart(goal.length, '0')) {
    if (digit === '0') {
      start += target;
    } else {
      const peg = choose(PEGS.filter((other) => other !== target));
      start += peg;
      target = thirdPeg(peg, target);
    }
  }
  return start;
}
