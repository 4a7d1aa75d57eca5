// The options of the client's and the library's calls.
import type { Rate } from '../protocol/limits.js';
import type { Count } from '../puzzle/count.js';
import type { Placement } from '../puzzle/placement.js';
import type { PuzzleInput } from '../puzzle/puzzle.js';
import type { AlgorithmName } from '../solver/explanation.js';
import type { RandomInput } from '../solver/random.js';
import type { ListOptions } from '../grading/input/move-list.js';

export interface SolveInput extends PuzzleInput {
  readonly algorithm?: AlgorithmName;
}

export interface CallInput extends SolveInput {
  readonly signal?: AbortSignal;
}

export interface OffsetInput extends CallInput {
  readonly offset?: Count;
}

export interface PageInput extends OffsetInput {
  /** The most moves on one page. */
  readonly limit?: number;
}

interface Retrying {
  /** How often a failure is tried again before it is thrown. Default 20: about a minute. */
  readonly retries?: number;
}

export interface StreamInput extends OffsetInput, Retrying {
  readonly rate?: Rate;
  readonly paused?: boolean;
  /** When the move at `offset` is due. A number is milliseconds since 1970, and text is ISO 8601. */
  readonly startAt?: Date | number | string;
  /**
   * The most moves that may be received but not yet consumed. The default is 16,384, and 1 is
   * lock-step.
   */
  readonly window?: number;
  readonly explain?: boolean;
  /**
   * The silence after which a connection counts as dead. The default, 35,000, is just over two
   * heartbeats.
   */
  readonly timeoutMs?: number;
}

export type JoinInput = Required<Pick<StreamInput, 'startAt' | 'offset' | 'rate'>>;
export type MovesInput = PageInput & Retrying;
export type DrawInput = RandomInput & Omit<CallInput, 'from'>;
export type HintInput = CallInput & { readonly position: Placement };
export type VerifyInput = CallInput & ListOptions<Blob>;

const NAMES = ['disks', 'from', 'to', 'pegs', 'rules', 'algorithm', 'offset', 'position', 'moves'];

/**
 * Copies the options. A spread alone would miss getters on a class, such as a robot's live `from`.
 */
export function snapshotOf<Options extends object>(options: Options): Options {
  const given = NAMES.filter((name) => name in options) as (keyof Options)[];
  return { ...options, ...Object.fromEntries(given.map((name) => [name, options[name]])) };
}
