// Three pegs, with every move allowed.
import { option, worded } from '../../puzzle/message.js';
import { towerPeg } from '../../puzzle/position.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { quote } from '../../puzzle/wording.js';
import type { Part } from '../call-tree.js';
import { CLASSIC_ALGORITHMS, type AlgorithmName } from '../explanation.js';
import type { Family, Path } from '../family.js';
import { done, type Steps } from '../steps.js';
import type { Algorithm } from './algorithms/algorithm.js';
import { closedForm } from './algorithms/closed-form.js';
import { iterative } from './algorithms/iterative.js';
import { propagation } from './algorithms/propagation.js';
import { recursive } from './algorithms/recursive.js';
import { piecesOfSlices } from './pieces.js';
import { shortestPlan } from './plan.js';
import { positionAt, slicesOf } from './slice.js';
import { startAt } from './start-at.js';

const ALGORITHMS: Record<(typeof CLASSIC_ALGORITHMS)[number], Algorithm> = {
  'closed-form': closedForm,
  recursive,
  iterative,
  propagation,
};

export const classic: Family = {
  algorithms: ({ to }) =>
    towerPeg(to) ? [...CLASSIC_ALGORITHMS] : ['closed-form', 'recursive', 'iterative'],
  reach: Infinity,
  isAlwaysSolved: () => true,
  growth: 2,
  searches: false,

  solve({ from, to }: Puzzle, asked: AlgorithmName = 'closed-form'): Steps<Path> {
    const name = CLASSIC_ALGORITHMS.find((known) => known === asked);
    if (!name) {
      throw new PuzzleError(
        'algorithm',
        worded`On three pegs, ${option('algorithm')} must be one of ${CLASSIC_ALGORITHMS.join(', ')}; got ${quote(asked)}.`,
      );
    }
    if (name === 'propagation' && !towerPeg(to)) {
      throw new PuzzleError(
        'algorithm',
        worded`propagation needs a tower as its goal. Make the goal one peg, such as ${option('to', 'C')}, or choose another algorithm.`,
        'algorithm-not-applicable',
      );
    }

    const algorithm = ALGORITHMS[name];
    const plan = shortestPlan(from, to);
    const pieces = (offset: bigint, count: number): Part[] =>
      piecesOfSlices(slicesOf(plan, offset, count));
    return done({
      algorithm: name,
      length: plan.length,
      moves: (offset, count) => algorithm.moves(plan, offset, count),
      pieces: name === 'closed-form' ? pieces : undefined,
      positionAt: (offset) => positionAt(plan, offset),
      explain: (offset) => algorithm.explain(plan, offset),
    });
  },

  distance: ({ from, to }) => done(shortestPlan(from, to).length),
  startAt,
};
