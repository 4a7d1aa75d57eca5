// A solution as a tree of calls. Each call knows its length, so any offset is found by one descent.
import type { AnyMove } from '../puzzle/move.js';
import type { AnyPeg } from '../puzzle/peg.js';
import type { Position } from '../puzzle/position.js';
import type { AnyExplanation } from './explanation.js';
import type { Path } from './family.js';

/** Carries a tower of the disks `smallest` to `largest` to another peg, by calls and single moves. */
export interface CallNode {
  /** Calls with the same key make the same moves, in any puzzle. */
  readonly key: string;
  readonly smallest: number;
  readonly largest: number;
  readonly to: AnyPeg;
  readonly length: bigint;
  readonly parts: readonly (this | AnyMove)[];
}

export type Part<Node extends CallNode = CallNode> = Node | AnyMove;

/** The way down to one move. */
export interface Trace<Node extends CallNode> {
  /** Outermost first, each with the index of the part that it is in. */
  readonly open: { readonly call: Node; readonly index: number }[];
  /** The parts that come before the move, in order. */
  readonly done: Part<Node>[];
  /** Undefined at the end. */
  readonly move: AnyMove | undefined;
}

/** A piece is a single move, or a whole call of at most this many. */
export const LONGEST_PIECE = 2 ** 14 - 1;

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
export function treePath<Node extends CallNode>(
  start: Position,
  parts: readonly Part<Node>[],
  explain: (open: Trace<Node>['open'], move: AnyMove) => AnyExplanation,
): Omit<Path, 'algorithm'> {
  return {
    length: totalLength(parts),
    moves: (offset, count) => movesOf(piecesOf(parts, offset, count)),
    pieces: (offset, count) => piecesOf(parts, offset, count),
    positionAt: (offset) => positionAfter(start, trace(parts, offset).done),
    explain(offset: bigint): AnyExplanation | null {
      const { open, move } = trace(parts, offset);
      return move ? explain(open, move) : null;
    },
  };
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
      for (const inner of part.parts) collect(inner);
    } else {
      pieces.push(part);
      wanted -= Number(length);
    }
  }
  for (const part of parts) collect(part);
  return pieces;
}

export function movesOf(parts: readonly Part[], moves: AnyMove[] = []): AnyMove[] {
  for (const part of parts) {
    if (isCall(part)) movesOf(part.parts, moves);
    else moves.push(part);
  }
  return moves;
}

function trace<Node extends CallNode>(
  outermost: readonly Part<Node>[],
  offset: bigint,
): Trace<Node> {
  const open: Trace<Node>['open'] = [];
  const done: Part<Node>[] = [];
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
    if (!part || !isCall(part)) return { open, done, move: part };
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
