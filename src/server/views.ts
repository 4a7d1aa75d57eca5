import type { PuzzleQuery } from '../protocol/queries.js';
import type { Snapshot, Solved } from '../protocol/replies.js';
import { toStacks } from '../puzzle/position.js';
import { resolvePuzzle } from '../puzzle/puzzle.js';
import { Solution } from '../solver/solution.js';

export function solutionOf(query: PuzzleQuery): Solution {
  return new Solution(resolvePuzzle(query), query.algorithm);
}

export function solvedView({ puzzle, totalMoves }: Solution): Solved {
  return { puzzle, totalMoves: String(totalMoves) };
}

export function snapshotView(solution: Solution, offset: bigint): Snapshot {
  const position = solution.positionAt(offset);
  const { puzzle, totalMoves } = solvedView(solution);
  return { puzzle, totalMoves, offset: String(offset), position, stacks: toStacks(position) };
}
