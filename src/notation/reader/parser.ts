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

/** Receives each move with its pegs as written: letters, or digits. */
export type Emit = (move: Attempt) => void;

export const HALF_A_MOVE = 'this is not one whole move';
export const OTHER_NOTATION = 'this move is not written like the first one';

export function misplaced({ text }: Token): Flaw {
  return `${quote(text)} has no place in a move here`;
}

/** Undefined unless the disk is a number and both pegs are letters, or both numbers. */
export function toAttempt(disk?: Token, from?: Token, to?: Token): Attempt | undefined {
  if (!from || !to || from.kind !== to.kind || disk?.kind === 'letter') return undefined;
  return { disk: disk && Number(disk.text), from: from.text, to: to.text };
}

export function hasNumberedPegs({ from }: Attempt): boolean {
  return from < 'A';
}
