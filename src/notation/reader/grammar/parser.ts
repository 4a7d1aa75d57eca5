// What the stages of the grammar have in common.
import type { Attempt } from '../../../puzzle/board.js';
import { quote } from '../../../puzzle/wording.js';
import { isNumber } from '../peg-names.js';
import type { Token } from '../tokens/token.js';

/** Why a token cannot stand where it does, or undefined when it can. */
export type ParseError = string | undefined;

/** Takes tokens one by one. A stage that only filters them hands them to the next. */
export interface Stage {
  accept(token: Token): ParseError;
  /** Called after the last line end. */
  end(): ParseError;
}

/** The last stage, which makes moves of tokens. */
export interface Parser extends Stage {
  /** A move in a form that would be read next. */
  readonly example: string;
  /** The brackets that stand open. */
  readonly brackets: string;
  /** Whether no move has begun since the last one ended. */
  readonly isBetweenMoves: boolean;
  /** Whether text that has been a move before is sure to be that move again, from here. */
  readonly isSteady: boolean;
}

/** Receives each move, with its pegs as written. */
export type Emit = (move: Attempt) => void;

export const HALF_A_MOVE = 'this is not one whole move';
export const OTHER_NOTATION = 'this move is not written like the first one';

export function misplaced({ text }: Token): ParseError {
  return `${quote(text)} has no place in a move here`;
}

/** Undefined unless the disk is a number and both pegs are names, or both numbers. */
export function toAttempt(disk?: Token, from?: Token, to?: Token): Attempt | undefined {
  if (!from || !to || from.kind !== to.kind || disk?.kind === 'peg') return undefined;
  // `12, 13` is more likely two moves, or a time, than one between pegs 12 and 13.
  if (from.kind === 'number' && from.text.length > 1 && to.text.length > 1) return undefined;
  return { disk: disk && Number(disk.text), from: from.text, to: to.text };
}

export function hasNumberedPegs({ from }: Attempt): boolean {
  return from < 'A' && isNumber(from);
}

export function withExample(error: string, example: string): string {
  return `${error}. Write each move like this: ${example}.`;
}

/** Stops at the first error. */
export function acceptAll(stage: Stage, tokens: Token[]): ParseError {
  return tokens.reduce<ParseError>((error, token) => error ?? stage.accept(token), undefined);
}
