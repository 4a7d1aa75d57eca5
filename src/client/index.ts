export type { Rate } from '../protocol/limits.js';
export type { Move } from '../puzzle/move.js';
export type { AnyPeg, Peg } from '../puzzle/peg.js';
export type { Placement } from '../puzzle/placement.js';
export type { Position, Stacks } from '../puzzle/position.js';
export type { AnyPuzzle, Puzzle } from '../puzzle/puzzle.js';
export type { Variant } from '../puzzle/rules.js';
export type {
  AlgorithmName,
  AnyAlgorithmName,
  AnyExplanation,
  Explanation,
} from '../solver/explanation.js';
export { HanoiClient } from './client.js';
export { HanoiError, HttpError } from './error.js';
export type {
  ExplainReply,
  HintReply,
  PageReply,
  PositionReply,
  RandomReply,
  SolutionReply,
  SummaryReply,
  VerifyReply,
} from './replies.js';
export type { ClientOptions } from './service.js';
export type { AnyStreamOptions, MoveStream, StreamEvent, StreamOptions } from './stream.js';
export type { AnyPuzzleOptions, PuzzleOptions } from './wire.js';
