// Each route's reply as the client gives it, with `bigint` offsets and counts.
import type * as Wire from '../protocol/replies.js';
import type { Fault } from '../puzzle/board.js';
import type { AnyPeg, Peg } from '../puzzle/peg.js';
import type { Position, Stacks } from '../puzzle/position.js';
import type { Explanation } from '../solver/explanation.js';
import type { Decoded } from './wire.js';

/** The fields that hold less for the classic puzzle than they may for a variant. */
interface ClassicFields {
  puzzle: { disks: number; from: Position; to: Position };
  move: { disk: number; from: Peg; to: Peg };
  moves: ClassicFields['move'][];
  nextMoves: ClassicFields['move'][];
  stacks: Stacks;
  explanation: Explanation;
  fault: { index: number; reason: Exclude<Fault['reason'], 'forbidden-move'>; detail: string };
}

type Classic<Fields> = {
  [Name in keyof Fields]: Name extends keyof ClassicFields
    ? ClassicFields[Name] | Extract<Fields[Name], null | undefined>
    : Name extends 'remaining'
      ? bigint
      : Fields[Name];
};

/** `P` is `Peg` for the classic puzzle, and `AnyPeg` for a call that has `pegs` or `rules`. */
export type Reply<Fields, P extends AnyPeg> = [P] extends [Peg]
  ? Classic<Decoded<Fields>>
  : Decoded<Fields>;

export type ExplainReply<P extends AnyPeg = Peg> = Reply<Wire.ExplainReply, P>;
export type HintReply<P extends AnyPeg = Peg> = Reply<Wire.HintReply, P>;
export type PageReply<P extends AnyPeg = Peg> = Reply<Wire.PageReply, P>;
export type PositionReply<P extends AnyPeg = Peg> = Reply<Wire.PositionReply, P>;
export type RandomReply<P extends AnyPeg = Peg> = Reply<Wire.RandomReply, P>;
export type SolutionReply<P extends AnyPeg = Peg> = Reply<Wire.SolutionReply, P>;
export type SummaryReply<P extends AnyPeg = Peg> = Reply<Wire.SummaryReply, P>;
export type VerifyReply<P extends AnyPeg = Peg> = Reply<Wire.VerifyReply, P>;
