import type { Peg } from './peg.js';

export interface Move {
  /** 1 is the smallest. */
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

export function formatMove({ disk, from, to }: Move): string {
  return `Move disk ${disk} from ${from} to ${to}`;
}
