export const ALL_PEGS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;

/** The pegs of the classic puzzle. */
export const PEGS = ['A', 'B', 'C'] as const;

export type Peg = (typeof ALL_PEGS)[number];

/** The peg's index, from 0 for A. */
export function pegIndex(peg: Peg): number {
  return peg.charCodeAt(0) - 'A'.charCodeAt(0);
}

export function isPeg(text: string, pegs: readonly Peg[]): text is Peg {
  return pegs.includes(text as Peg);
}

/** Of three pegs, the one that a move between the other two leaves alone. */
export function thirdPeg(one: Peg, other: Peg): Peg {
  if (one !== 'A' && other !== 'A') return 'A';
  return one !== 'B' && other !== 'B' ? 'B' : 'C';
}
