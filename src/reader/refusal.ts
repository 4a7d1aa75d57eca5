// Why a body gets no verdict.
import { quote } from '../puzzle/wording.js';
import { passageOf, type Entry, type Passage } from './lex/record.js';

export interface Refusal {
  readonly line: number;
  readonly detail: string;
  /** How many moves stand above that line. */
  readonly movesBefore: number;
  /** The option that the detail advises. */
  readonly option?: 'pegNames' | 'extract';
  /** What the detail quotes. */
  readonly passage?: Passage;
}

/** A line's number, and a short piece of it. */
export interface Excerpt {
  readonly line: number;
  readonly text: string;
}

const LONGEST_EXCERPT = 60;

export function excerptOf({ line, record }: Entry): Excerpt {
  const text = record.text.trim().replace(/\s*\n\s*/g, ' ');
  if (text.length <= LONGEST_EXCERPT) return { line, text };
  // An endless word, or a script without spaces, has to be cut somewhere.
  const end = text.lastIndexOf(' ', LONGEST_EXCERPT);
  return { line, text: text.slice(0, end > 0 ? end : LONGEST_EXCERPT) };
}

export function refusalAt(entry: Entry, reason: string, movesBefore = 0): Refusal {
  const { line, text } = excerptOf(entry);
  const detail = `Cannot read line ${line}, at ${quote(text)}: ${reason}`;
  return { line, detail, movesBefore, passage: passageOf(entry) };
}

export function advisingExtract(refusal: Refusal): Refusal {
  const detail = `${refusal.detail} If this is prose around a list, add extract=true.`;
  return { ...refusal, detail, option: 'extract' };
}

export function notUtf8(line: number, movesBefore = 0): Refusal {
  const detail = `This is not UTF-8 text: line ${line} holds bytes of another encoding, or the U+FFFD that replaces them. Save it as UTF-8, uncompressed.`;
  return { line, detail, movesBefore };
}
