export const ALL_PEGS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;

/** The pegs of the classic puzzle. */
export const PEGS = ['A', 'B', 'C'] as const;

export type Peg = (typeof PEGS)[number];

/** A peg of a puzzle that may have more than three. */
export type AnyPeg = (typeof ALL_PEGS)[number];

/** 0 for A. */
export function pegIndex(peg: AnyPeg): number {
  return peg.charCodeAt(0) - 'A'.charCodeAt(0);
}

export function isPeg<P extends AnyPeg>(text: string, pegs: readonly P[]): text is P {
  return pegs.includes(text as P);
}

/** Of three pegs, the one that a move between the other two leaves alone. */
export function thirdPeg(one: Peg, other: Peg): Peg {
  if (one !== 'A' && other !== 'A') return 'A';
  return one !== 'B' && other !== 'B' ? 'B' : 'C';
}
