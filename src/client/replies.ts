// Each route's reply as the client gives it, with `bigint` offsets and counts.
import type * as Wire from '../protocol/replies.js';
import type { Decoded } from './wire.js';

export type ExplainReply = Decoded<Wire.ExplainReply>;
export type HintReply = Decoded<Wire.HintReply>;
export type PageReply = Decoded<Wire.PageReply>;
export type PositionReply = Decoded<Wire.PositionReply>;
export type RandomReply = Decoded<Wire.RandomReply>;
export type SolutionReply = Decoded<Wire.SolutionReply>;
export type SummaryReply = Decoded<Wire.SummaryReply>;
export type VerifyReply = Decoded<Wire.VerifyReply>;
