import type { Peg } from '../puzzle/peg.js';

export const ALGORITHM_NAMES = ['closed-form', 'recursive', 'iterative', 'propagation'] as const;

export type AlgorithmName = (typeof ALGORITHM_NAMES)[number];

export const CALL_PHASES = ['clearing', 'moving', 'restacking'] as const;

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
  | { algorithm: 'propagation'; disks: Destination[] };
