import type { Attempt } from '../../../puzzle/board.js';
import type { Position } from '../../../puzzle/position.js';

/** `count` is a number of disks, as in "3 disks". */
export type Label = 'disk' | 'from' | 'to' | 'via' | 'step' | 'count' | '';

/** A place in a record where a program puts a value. */
export interface Blank {
  readonly kind: 'letter' | 'number' | 'name' | 'disk';
  /** A letter is in upper case, and a name in lower. A `disk`, such as `d2`, is its number. */
  readonly value: string;
  label: Label;
  /** A word such as "peg" or "tower" stands before it. */
  readonly isPeg: boolean;
}

/** One peg's disks, as a position lists them. */
export interface Stack {
  /** Empty where only the order of the stacks says which peg it is. */
  readonly label: string;
  readonly disks: readonly number[];
}

/** A record: a line, a list's item or a table's row. Equal texts share one, so it never changes. */
export interface Lexed {
  readonly text: string;
  readonly blanks: readonly Blank[];
  /** In lower case, without fillers. An arrow is a word. */
  readonly words: readonly string[];
  /**
   * `fields` are an object's, or a row's under a header. `brackets` are around all of it.
   * A `marker`, such as `<answer>`, is in lower case.
   */
  readonly form: 'line' | 'brackets' | 'fields' | 'comment' | 'marker';
  /** The words, with `#` for each number and `@` for each other blank. */
  readonly wording: string;
  /** Its form and its wording. What one statement of a program prints has one shape. */
  readonly shape: string;
  /** It has no word but the vocabulary's. */
  readonly isKnown: boolean;
  /** Set for a move that the vocabulary explains. The moves of one list have the same. */
  readonly notation: string | undefined;
  /** What follows its move, and is passed over, names another. */
  readonly hasMoveInRemark: boolean;
  /** Its keys or its header say that it is a move, and it is not a whole one. */
  readonly isBroken: boolean;
  /** The position that it shows. Empty if that lacks a disk, or has one twice. */
  readonly position: Position | undefined;
  /** Set where it is one stack, and nothing else. */
  readonly stack: Stack | undefined;
}

/** The basis of a record that is not lexed. */
export const UNLEXED: Lexed = {
  text: '',
  blanks: [],
  words: [],
  form: 'line',
  wording: '',
  shape: '',
  isKnown: true,
  notation: undefined,
  hasMoveInRemark: false,
  isBroken: false,
  position: undefined,
  stack: undefined,
};

/** A record, and where it stands. */
export interface Entry {
  readonly record: Lexed;
  readonly line: number;
  /** From 0. Known only where the context keeps its moves. */
  readonly column: number;
  /** How many lines with text there are up to here. A list in brackets counts as one. */
  readonly textLines: number;
  /** How many of those it takes. */
  readonly span: number;
  /** The list in brackets that it is an item of, which is named if it follows `moves =`. */
  readonly brackets?: { readonly isNamed: boolean };
}

/** A piece of a body, to point out to its author. */
export interface Passage {
  readonly line: number;
  /** It begins here or, after markup that the reader drops, further on. */
  readonly column: number;
  readonly text: string;
}

export type ListedMove = Attempt & Passage;

export function passageOf({ line, column, record }: Entry): Passage {
  return { line, column, text: record.text };
}
