// What the stages of the reader have in common.
import type { Attempt } from '../../puzzle/board.js';
import { quote } from '../../puzzle/wording.js';
import type { Token } from './vocabulary.js';

/** Why a token cannot stand where it does, or undefined when it can. */
export type Flaw = string | undefined;

export interface Parser {
  accept(token: Token): Flaw;
  /** Called after the last line end. */
  end(): Flaw;
  /** A move in a form that would be read next. */
  readonly example: string;
}

/** Receives each move with its pegs as written, and any reason to doubt that its disk is one. */
export type Emit = (move: Attempt, doubt?: string) => void;

export const HALF_A_MOVE = 'this is not one whole move';
export const OTHER_NOTATION = 'this move is not written like the first one';

export function misplaced({ text }: Token): Flaw {
  return `${quote(text)} has no place in a move here`;
}

/** Undefined unless the disk is a number and both pegs are letters, or both numbers. */
export function toAttempt(disk?: Token, from?: Token, to?: Token): Attempt | undefined {
  if (!from || !to || from.kind !== to.kind || disk?.kind === 'letter') return undefined;
  // `12, 13` is more likely two moves, or a time, than one between pegs 12 and 13.
  if (from.text.length > 1 && to.text.length > 1) return undefined;
  return { disk: disk && Number(disk.text), from: from.text, to: to.text };
}

export function hasNumberedPegs({ from }: Attempt): boolean {
  return from < 'A';
}

export function unknownColumn(name: string): string {
  return `the column ${quote(name)} is unknown. Remove it, so that the header reads like step,disk,from,to.`;
}

export function withExample(flaw: string, { example }: Parser): string {
  return `${flaw}. Write each move like this: ${example}.`;
}

/** Stops at the first flaw. */
export function acceptAll(parser: Parser, tokens: Token[]): Flaw {
  return tokens.reduce<Flaw>((flaw, token) => flaw ?? parser.accept(token), undefined);
}
