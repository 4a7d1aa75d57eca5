// Searches from the start and from the goal until the two meet. It needs the classic rules, under
// which every move can be taken back.
import type { Position } from '../../puzzle/position.js';
import type { Rules } from '../../puzzle/rules.js';
import type { Steps } from '../steps.js';
import { BlockLayout, BlockMoves } from './blocks.js';
import { BreadthFirstSearch } from './breadth-first.js';
import { Route } from './route.js';
import type { Workspace } from './workspace.js';

export interface SearchRequest {
  readonly rules: Rules;
  readonly from: Position;
  readonly to: Position;
  /** An end stops once it has reached more blocks than this. */
  readonly maxBlocks: number;
  /** Whether to find the distance that every move leaves, and not only which moves come closer. */
  readonly measuresEveryMove: boolean;
}

/**
 * Returns null if both ends stop before they meet. Each end has a limit of its own. So if a search
 * succeeds, a search from any later position on a shortest solution succeeds too.
 */
export function* searchBothEnds(request: SearchRequest, workspace: Workspace): Steps<Route | null> {
  const { rules, from, to, maxBlocks, measuresEveryMove } = request;
  const layout = new BlockLayout(rules.pegs.length, to.length);
  const moves = new BlockMoves(rules, layout);
  yield* workspace.reset(layout);
  const start = new BreadthFirstSearch(workspace, moves, 'start', from);
  const goal = new BreadthFirstSearch(workspace, moves, 'goal', to);

  while (!start.hasMet && !goal.hasMet) {
    const smallerFirst = start.frontierSize <= goal.frontierSize ? [start, goal] : [goal, start];
    const next = smallerFirst.find(({ blockCount }) => blockCount <= maxBlocks);
    if (!next) return null;
    yield* next.expand();
  }

  // The search from the goal goes on to the start, but only along shortest solutions. To measure
  // every move, it also follows the solutions that are one move longer.
  const length = start.depth + goal.depth;
  for (let fromStart = start.depth; fromStart > 0; fromStart--) {
    const alongShortest = { from: fromStart, to: fromStart - 1 };
    yield* goal.expand(measuresEveryMove ? [alongShortest, { to: fromStart }] : [alongShortest]);
  }

  return new Route(rules, from, length, (position, remaining) => {
    if (goal.hasDistance(position, remaining - 1)) return remaining - 1;
    if (!measuresEveryMove) return null;
    return goal.hasDistance(position, remaining) ? remaining : remaining + 1;
  });
}
