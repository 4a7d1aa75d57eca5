// A list to grade, as the client and the library both take it.
import type { Attempt } from '../../puzzle/board.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { quote } from '../../puzzle/wording.js';
import { answerIn, isConversation, type SavedReply } from './saved-reply.js';

/** A move as an object, as a row such as `[1, 0, 2]` or `['A', 'C']`, or as text such as `A->C`. */
export type WrittenMove = Attempt | readonly (number | string)[] | string;

export interface ListOptions<Other = never> {
  /** Text in any notation, its bytes, the moves themselves, or a chat API's reply. */
  readonly moves: string | Uint8Array | Iterable<WrittenMove> | SavedReply | Other;
  /** The number of peg A, where pegs are numbers and the list does not show how they count. */
  readonly firstPeg?: 0 | 1;
  /** The list's own names for A, B, C and so on: as a list, or with commas between them. */
  readonly pegNames?: string | readonly string[];
  /** How a move is written, such as `ring {disk} => ({from}, {to})`. Each match is then a move. */
  readonly pattern?: string;
  /** False insists on one list. By default, the last of several counts. */
  readonly extract?: boolean;
}

/** Not `instanceof`, which is false for the bytes of another realm, such as Jest's or a frame's. */
export function isBytes(moves: unknown): moves is Uint8Array {
  return ArrayBuffer.isView(moves) || tagOf(moves) === '[object ArrayBuffer]';
}

export function isBlob(moves: unknown): moves is Blob {
  return ['[object Blob]', '[object File]'].includes(tagOf(moves));
}

const tagOf = (value: unknown): string => Object.prototype.toString.call(value);

export function movesText(moves: unknown): string {
  const text = typeof moves === 'string' ? moves : answerIn(moves);
  if (text !== undefined) return text;
  const list = Symbol.iterator in Object(moves) && [...(moves as Iterable<unknown>)];
  if (list && !isConversation(list)) return JSON.stringify(list);
  const { error } = Object(moves) as { error?: { message?: string } };
  const given = error ? `the error ${quote(error.message ?? error)}` : quote(moves);
  const detail = `moves must be text, a list of moves, or a chat API's reply with the model's message in it; got ${given}.`;
  throw new PuzzleError('moves', detail);
}
