export const PEGS = ['A', 'B', 'C'] as const;

export type Peg = (typeof PEGS)[number];

export function isPeg(text: string): text is Peg {
  return text === 'A' || text === 'B' || text === 'C';
}
