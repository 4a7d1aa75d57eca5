// The list and its reading options, as the client's and the library's `verify` take them.
import type { Attempt } from '../../puzzle/board.js';
import type { SavedReply } from './saved-reply.js';

/** A move as an object, as a row such as `[1, 0, 2]` or `['A', 'C']`, or as text such as `A->C`. */
export type WrittenMove = Attempt | readonly (number | string)[] | string;

export interface ListOptions<Other = never> {
  /** Text in any notation, its bytes, the moves themselves, or a chat API's reply. */
  readonly moves: string | Uint8Array | Iterable<WrittenMove> | SavedReply | Other;
  /** The number of peg A, where pegs are numbers and the list does not show how they count. */
  readonly firstPeg?: 0 | 1;
  /** The list's own names for A, B, C and so on: as a list, or with commas between them. */
  readonly pegNames?: string | readonly string[];
  /** The list's own names for the disks, smallest first, in the same forms. */
  readonly diskNames?: string | readonly (string | number)[];
  /**
   * How a move is written, such as `ring {disk} => ({from}, {to})`, or a list of such patterns.
   * Each match is a move.
   */
  readonly pattern?: string | readonly string[];
  /** If false, a text with several lists is refused. By default, the last list is graded. */
  readonly extract?: boolean;
}

/**
 * This avoids `instanceof`, which is false for bytes from another realm, such as Jest's or a
 * frame's.
 */
export function isBytes(moves: unknown): moves is Uint8Array {
  return ArrayBuffer.isView(moves) || tagOf(moves) === '[object ArrayBuffer]';
}

/** A caller may pass an `ArrayBuffer`, or any view of one. */
export function toBytes(moves: ArrayBufferView | ArrayBuffer): Uint8Array {
  if (!ArrayBuffer.isView(moves)) return new Uint8Array(moves);
  return new Uint8Array(moves.buffer, moves.byteOffset, moves.byteLength);
}

export function isBlob(moves: unknown): moves is Blob {
  return ['[object Blob]', '[object File]'].includes(tagOf(moves));
}

const tagOf = (value: unknown): string => Object.prototype.toString.call(value);
