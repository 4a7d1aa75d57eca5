// The reason why a text cannot be graded.
import { worded, WordedError, type Message } from '../../puzzle/message.js';
import { quote } from '../../puzzle/wording.js';
import type { Suggestion } from '../input/options.js';
import { passageOf, type Entry, type Passage } from './lex/record.js';

type ReadingOption = 'pegNames' | 'diskNames' | 'extract' | 'pattern';

export interface Refusal {
  readonly line: number;
  readonly detail: Message;
  /** How many moves stand above that line. */
  readonly movesBefore: number;
  /** The option that may read the text. */
  readonly option?: ReadingOption | 'firstPeg';
  /** A value for that option, where the text shows one. */
  readonly suggestion?: Suggestion;
  /** The pegs' names that are not understood, in the order in which they appear. */
  readonly names?: readonly string[];
  /** The text that `detail` quotes. */
  readonly passage?: Passage;
}

export class UnreadableMoves extends WordedError {
  override readonly name = 'UnreadableMoves';
  readonly code = 'unreadable-moves';

  constructor(
    detail: Message,
    readonly line: number,
    readonly legalMoves: number,
    /** The option that the message advises, if any. */
    readonly option?: ReadingOption,
    /** The options to add, where some are known to give the text a verdict. */
    readonly suggestion?: Suggestion,
  ) {
    super(detail);
  }
}

const LONGEST_EXCERPT = 60;

export function shortened(whole: string): string {
  const text = whole.trim().replace(/\s+/g, ' ');
  if (text.length <= LONGEST_EXCERPT) return text;
  // The cut is at a space if there is one.
  const end = text.lastIndexOf(' ', LONGEST_EXCERPT);
  return text.slice(0, end > 0 ? end : LONGEST_EXCERPT);
}

export function refusalAt(
  entry: Entry,
  reason: Message,
  movesBefore = 0,
  option?: ReadingOption,
): Refusal {
  const { line, record } = entry;
  const detail = worded`Cannot read line ${line}, at ${quote(shortened(record.text))}: ${reason}`;
  return { line, detail, movesBefore, option, passage: passageOf(entry) };
}
