// A solution as a tree of calls. Each call knows its length, so any offset is found by one descent.
import type { Move } from '../puzzle/move.js';
import type { Peg } from '../puzzle/peg.js';
import type { Position } from '../puzzle/position.js';

/**
 * A recursive call that moves the tower of disks `smallest` to `largest`. Its parts are smaller
 * calls and single moves.
 */
export interface CallNode {
  /** Calls with the same key make the same moves, in any puzzle. */
  readonly key: string;
  readonly smallest: number;
  readonly largest: number;
  readonly to: Peg;
  readonly length: bigint;
  readonly parts: readonly (this | Move)[];
}

export type Part<Node extends CallNode = CallNode> = Node | Move;

/** A call that is under way, and the index of the part that it is in. */
export interface Frame<Node extends CallNode> {
  readonly call: Node;
  readonly index: number;
}

/** A piece is a unit of caching: a single move, or a whole call of at most this many moves. */
export const LONGEST_PIECE = 2 ** 14 - 1;

/** A sequence of moves, with random access at any offset from 0 to its length. */
export interface Walk {
  readonly length: bigint;
  /** `count` moves from `offset` on, or as many as there are. */
  moves(offset: bigint, count: number): Move[];
  /**
   * The same moves as cacheable pieces. It is absent if the algorithm computes each move
   * separately.
   */
  readonly pieces?: (offset: bigint, count: number) => Part[];
  positionAt(offset: bigint): Position;
}

export function isCall<Node extends CallNode>(part: Part<Node>): part is Node {
  return 'parts' in part;
}

export function lengthOf(part: Part): bigint {
  return isCall(part) ? part.length : 1n;
}

export function totalLength(parts: readonly Part[]): bigint {
  return parts.reduce((sum, part) => sum + lengthOf(part), 0n);
}

/** The moves of `parts`, played from `start`. */
export function treePath(start: Position, parts: readonly Part[]): Walk {
  return {
    length: totalLength(parts),
    moves: (offset, count) => movesOf(piecesOf(parts, offset, count)),
    pieces: (offset, count) => piecesOf(parts, offset, count),
    positionAt: (offset) => positionAfter(start, descend(parts, offset).done),
  };
}

/** The call stack at the move at `offset`, outermost first. It is empty at the end. */
export function openCalls<Node extends CallNode>(
  parts: readonly Part<Node>[],
  offset: bigint,
): Frame<Node>[] {
  return descend(parts, offset).open;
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
    } else if (isCall(part) && (skip > 0n || Number(length) > Math.min(wanted, LONGEST_PIECE))) {
      for (const inner of part.parts) collect(inner);
    } else {
      pieces.push(part);
      wanted -= Number(length);
    }
  }
  for (const part of parts) collect(part);
  return pieces;
}

export function movesOf(parts: readonly Part[], moves: Move[] = []): Move[] {
  for (const part of parts) {
    if (isCall(part)) movesOf(part.parts, moves);
    else moves.push(part);
  }
  return moves;
}

/** Finds the move at `offset`: the calls that are `open` there, and the parts `done` before it. */
function descend<Node extends CallNode>(
  outermost: readonly Part<Node>[],
  offset: bigint,
): { open: Frame<Node>[]; done: Part[] } {
  const open: Frame<Node>[] = [];
  const done: Part[] = [];
  let skip = offset;
  let call: Node | undefined;
  for (;;) {
    const parts: readonly Part<Node>[] = call ? call.parts : outermost;
    let index = 0;
    let part = parts[index];
    while (part && skip >= lengthOf(part)) {
      skip -= lengthOf(part);
      done.push(part);
      part = parts[++index];
    }
    if (call) open.push({ call, index });
    if (!part || !isCall(part)) return { open, done };
    call = part;
  }
}

function positionAfter(start: Position, parts: Part[]): Position {
  const { length } = start;
  const letters = new TextEncoder().encode(start);
  for (const part of parts) {
    const letter = part.to.charCodeAt(0);
    if (isCall(part)) letters.fill(letter, length - part.largest, length - part.smallest + 1);
    else letters[length - part.disk] = letter;
  }
  return new TextDecoder().decode(letters);
}
