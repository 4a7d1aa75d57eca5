import type { Attempt } from '../../../puzzle/board.js';
import type { Position } from '../../../puzzle/position.js';

/** The role that nearby words give a token. `count` is a number of disks, as in "3 disks". */
export type Label = 'disk' | 'from' | 'to' | 'via' | 'step' | 'count' | '';

/** A value in a record, such as a peg's letter or a disk's number. */
export interface Token {
  readonly kind: 'letter' | 'number' | 'name' | 'disk';
  /**
   * A letter is in upper case, and a name in lower case. For a `disk` such as `d2`, this is its
   * number.
   */
  readonly value: string;
  label: Label;
  /** Whether a word such as "peg" or "tower" stands before it. */
  readonly isPeg: boolean;
}

/** One peg's disks, as a position lists them. */
export interface Stack {
  /** The peg's name. It is empty if only the order of the stacks says which peg this is. */
  readonly label: string;
  readonly disks: readonly number[];
}

/**
 * A lexed line, list item or table row. Equal texts share one record, so it must never be changed.
 */
export interface TextRecord {
  readonly text: string;
  readonly tokens: readonly Token[];
  /** The words in lower case, without fillers such as "the". An arrow counts as a word. */
  readonly words: readonly string[];
  /**
   * `fields` is an object, or a row under a header. `brackets` is a text that is wholly in
   * brackets. `marker` is a tag such as `<answer>`.
   */
  readonly form: 'line' | 'brackets' | 'fields' | 'comment' | 'marker';
  /** The words, with `#` for each number and `@` for each other token. */
  readonly wording: string;
  /**
   * The form and the wording together. All the lines that one print statement writes have the same
   * shape.
   */
  readonly shape: string;
  /** Whether all its words are in the vocabulary. */
  readonly isKnown: boolean;
  /**
   * Set if the record is a move in known words. All the moves of one list have the same notation.
   */
  readonly notation: string | undefined;
  /** Whether the skipped text after its move names another move. */
  readonly hasMoveInRemark: boolean;
  /** Whether its keys or its header say that it is a move, but it is not a whole one. */
  readonly isBroken: boolean;
  /** The position that it shows. It is an empty string if a disk is missing or repeated. */
  readonly position: Position | undefined;
  /** Set if the record is a single stack and nothing else. */
  readonly stack: Stack | undefined;
}

/** The default fields, for a record that is made without lexing. */
export const EMPTY_RECORD: TextRecord = {
  text: '',
  tokens: [],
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
  readonly record: TextRecord;
  readonly line: number;
  /** The column, from 0. It is known only if `keepsMoves` is set. */
  readonly column: number;
  /** How many lines with text there are up to here. A list in brackets counts as one. */
  readonly textLines: number;
  /** How many of those lines the entry takes. */
  readonly span: number;
  /** The list in brackets that it is an item of, which is named if it follows `moves =`. */
  readonly brackets?: { readonly isNamed: boolean };
}

/** A place in the text, for showing to its author. */
export interface Passage {
  readonly line: number;
  /** The text begins at this column, or after any markup there. */
  readonly column: number;
  readonly text: string;
}

export type ListedMove = Attempt & Passage;

export function passageOf({ line, column, record }: Entry): Passage {
  return { line, column, text: record.text };
}
