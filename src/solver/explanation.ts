import type { Move } from '../puzzle/move.js';
import type { Peg } from '../puzzle/peg.js';

/** The algorithms for the classic puzzle. */
export const CLASSIC_ALGORITHMS = ['closed-form', 'recursive', 'iterative', 'propagation'] as const;

export const ALGORITHM_NAMES = [...CLASSIC_ALGORITHMS, 'frame-stewart', 'search'] as const;

export type AlgorithmName = (typeof ALGORITHM_NAMES)[number];

export const CALL_PHASES = ['clearing', 'moving', 'restacking'] as const;

export const PARKING_PHASES = ['parking', 'carrying', 'restacking', 'moving'] as const;

/** The textbook problem: carry a perfect tower of the smallest disks to another peg. */
export interface Transfer {
  readonly disks: number;
  readonly from: Peg;
  readonly to: Peg;
}

export interface Call extends Transfer {
  readonly spare: Peg;
}

export interface OpenCall extends Call {
  readonly phase: (typeof CALL_PHASES)[number];
  /** Under restricted rules: whether the largest disk goes by way of `spare`, in two moves. */
  readonly detour?: boolean;
}

/**
 * A Frame–Stewart call. It moves the disks `smallest` to `largest`, and parks the smallest few on
 * the first free peg meanwhile.
 */
export interface ParkingCall {
  readonly disks: number;
  readonly smallest: number;
  readonly largest: number;
  readonly from: Peg;
  readonly to: Peg;
  readonly free: Peg[];
  readonly parked: number;
  /** A call of one disk is always `moving`. */
  readonly phase: (typeof PARKING_PHASES)[number];
}

export interface RatedMove extends Move {
  /**
   * The distance from the goal after this move. It is null if that is not known, and the move comes
   * no closer.
   */
  readonly distance: number | null;
}

export interface Destination {
  readonly disk: number;
  readonly peg: Peg;
  readonly destination: Peg;
}

/** An algorithm's working state just before a move. Only `algorithm` is stable between releases. */
export type Explanation =
  /** `counter` is the move's number within `transfer`, in binary; its lowest 1 names the disk. */
  | { algorithm: 'closed-form'; transfer: Transfer; counter: string; disk: number }
  /** Outermost first; the last call makes the move. */
  | { algorithm: 'recursive'; calls: OpenCall[] }
  /** Bottom first; the last entry makes the move. */
  | { algorithm: 'iterative'; stack: Call[] }
  /** Largest first; the smallest disk that is away from its destination moves. */
  | { algorithm: 'propagation'; disks: Destination[] }
  /** Outermost first; the last call makes the move. */
  | { algorithm: 'frame-stewart'; calls: ParkingCall[] }
  /** Every legal move. The solution takes the first that leaves less than `distance`. */
  | { algorithm: 'search'; distance: number; moves: RatedMove[] };
