// A solution as a tree of calls. Each call knows its length, so any offset is found by one descent.
import type { Move } from '../puzzle/move.js';

/** Carries a tower to another peg, by smaller calls and single moves. */
export interface CallNode {
  /** Calls with the same key make the same moves, in any puzzle. */
  readonly key: string;
  readonly length: bigint;
  readonly parts: readonly (this | Move)[];
}

export type Part = CallNode | Move;

/** A piece is a single move, or a whole call of at most this many. */
export const LONGEST_PIECE = 2 ** 14 - 1;

export function isCall<Node extends CallNode>(part: Node | Move): part is Node {
  return 'key' in part;
}

export function lengthOf(part: Part): bigint {
  return isCall(part) ? part.length : 1n;
}

/** The fewest pieces that make `count` moves from `offset` on, or as many as there are. */
export function piecesOf(parts: readonly Part[], offset: bigint, count: number): Part[] {
  const pieces: Part[] = [];
  let skip = offset;
  let wanted = count;

  function collect(part: Part): void {
    if (wanted === 0) return;
    const length = lengthOf(part);
    if (skip >= length) {
      skip -= length;
    } else if (isCall(part) && (skip > 0n || length > Math.min(wanted, LONGEST_PIECE))) {
      part.parts.forEach(collect);
    } else {
      pieces.push(part);
      wanted -= Number(length);
    }
  }
  parts.forEach(collect);
  return pieces;
}

export function movesOf(parts: readonly Part[], moves: Move[] = []): Move[] {
  for (const part of parts) {
    if (isCall(part)) movesOf(part.parts, moves);
    else moves.push(part);
  }
  return moves;
}
