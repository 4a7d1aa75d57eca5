// The package's public types. Here `Peg`, `Move` and the other plain names describe the classic
// three-peg puzzle, so most programs need not handle a fourth peg. Inside the project, the same
// names cover all variants.
import type * as Wire from '../protocol/replies.js';
import type { Decoded } from '../protocol/wire.js';
import type { Attempt, Fault } from '../puzzle/board.js';
import type { Count } from '../puzzle/count.js';
import type { PEGS, Peg as AnyPeg } from '../puzzle/peg.js';
import type { Position } from '../puzzle/position.js';
import type { Puzzle as AnyPuzzle } from '../puzzle/puzzle.js';
import type { Variant } from '../puzzle/rules.js';
import type * as Solver from '../solver/explanation.js';
import type * as Inputs from './options.js';
import type * as Stream from './stream.js';

export type { ProblemCode as ErrorCode } from '../protocol/problems.js';
export type { AnyPeg, AnyPuzzle, Position, Variant };
export type AnyAlgorithmName = Solver.AlgorithmName;
export type AnyExplanation = Solver.Explanation;
export type AnySolveOptions = Inputs.SolveInput;
export type AnyPuzzleOptions = Inputs.CallInput;
export type AnyStreamOptions = Inputs.StreamInput;

export type Peg = (typeof PEGS)[number];
export type Move<P extends AnyPeg = Peg> = Readonly<{ disk: number; from: P; to: P }>;
export type Stacks<P extends AnyPeg = Peg> = Record<P, number[]>;
export type Placement<P extends AnyPeg = Peg> = string | Partial<Stacks<P>> | number[][];
export type Puzzle = Omit<AnyPuzzle, keyof Variant>;
export type AlgorithmName = (typeof Solver.CLASSIC_ALGORITHMS)[number];
export type Explanation = Extract<AnyExplanation, { algorithm: AlgorithmName }>;

type OnThreePegs<Given> = Omit<Given, keyof Variant | 'algorithm'> & { algorithm?: AlgorithmName };
export type SolveOptions = OnThreePegs<AnySolveOptions>;
export type PuzzleOptions = OnThreePegs<AnyPuzzleOptions>;
export type StreamOptions = OnThreePegs<AnyStreamOptions>;

/**
 * The peg type of a call: `AnyPeg` if its options have `pegs` or `rules`, and otherwise `Peg`.
 * Options of type `any` get `Peg`.
 */
export type PegsOf<Given> = string extends keyof Given
  ? Peg
  : keyof Given & keyof Variant extends never
    ? Peg
    : AnyPeg;

/** Makes a misspelt option a type error. TypeScript does not check that for a generic parameter. */
export type Only<Given, Known> = Given & Record<Exclude<keyof Given, keyof Known>, never>;

/** The fields whose types are narrower for the classic puzzle than for a variant. */
interface Narrow {
  puzzle: Puzzle;
  move: Move;
  moves: Move[];
  nextMoves: Move[];
  stacks: Stacks;
  explanation: Explanation;
  fault: { index: number; reason: Exclude<Fault['reason'], 'forbidden-move'>; detail: string };
}

/** Narrows a reply's fields when `P` is `Peg`, and leaves them as they are when it is `AnyPeg`. */
type On<P extends AnyPeg, Fields> = [P] extends [Peg]
  ? {
      [Name in keyof Fields]: Name extends keyof Narrow
        ? Narrow[Name] | Extract<Fields[Name], null | undefined>
        : Name extends 'remaining'
          ? bigint
          : Fields[Name];
    }
  : Fields;

export type ExplainReply<P extends AnyPeg = Peg> = On<P, Decoded<Wire.ExplainBody>>;
export type HintReply<P extends AnyPeg = Peg> = On<P, Decoded<Wire.HintBody>>;
export type PageReply<P extends AnyPeg = Peg> = On<P, Decoded<Wire.PageBody>>;
export type PositionReply<P extends AnyPeg = Peg> = On<P, Decoded<Wire.PositionBody>>;
export type RandomReply<P extends AnyPeg = Peg> = On<P, Decoded<Wire.RandomBody>>;
export type SolutionReply<P extends AnyPeg = Peg> = On<P, Decoded<Wire.SolutionBody>>;
export type SummaryReply<P extends AnyPeg = Peg> = On<P, Decoded<Wire.SummaryBody>>;
export type VerifyReply<P extends AnyPeg = Peg> = On<P, Decoded<Wire.VerifyBody>>;
export type Hint<P extends AnyPeg = Peg> = Pick<HintReply<P>, 'move' | 'remaining' | 'offset'>;
export type StreamEvent<P extends AnyPeg = Peg> = On<P, Stream.LiveEvent>;
export type MoveStream<P extends AnyPeg = Peg> = Stream.LiveStream<StreamEvent<P>, Move<P>>;

/** A solution. No list is stored, and any offset is as quick as the first. */
export interface Solved<P extends AnyPeg = Peg> {
  readonly puzzle: SummaryReply<P>['puzzle'];
  readonly totalMoves: bigint;
  /**
   * Present with more than three pegs. It is false if the solution is not proven to be shortest.
   */
  readonly provenShortest?: boolean;
  /** The moves from `offset` to the end, computed as they are consumed. */
  moves(offset?: Count): Generator<Move<P>, void>;
  /** The move at this offset, or null at the end. */
  moveAt(offset: Count): Move<P> | null;
  positionAt(offset: Count): Position;
  /** The algorithm's working state just before a move. Null at the end. */
  explain(offset: Count): ExplainReply<P>['explanation'];
  /** The best move from a player's position. */
  hint(position: Placement<P>): Hint<P>;
}

/** A position in play. Each field is a copy, as of the moment that it is read. */
export interface Board<P extends AnyPeg = Peg> {
  readonly position: Position;
  readonly stacks: Stacks<P>;
  /** The legal moves, in the order AB, AC, …, BA, …. */
  readonly nextMoves: Move<P>[];
  readonly isSolved: boolean;
  /** Makes a legal move and returns null. Otherwise it changes nothing, and says why. */
  play(move: Attempt): Omit<NonNullable<VerifyReply<P>['fault']>, 'index'> | null;
}
