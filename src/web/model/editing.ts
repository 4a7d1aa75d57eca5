// Functions that change one setting of a puzzle, and adjust the others so that it stays valid.
import { isPeg } from '../../puzzle/peg.js';
import { towerPeg, type Position } from '../../puzzle/position.js';
import { resolvePuzzle, type Puzzle } from '../../puzzle/puzzle.js';
import { RULE_NAMES, rulesOf } from '../../puzzle/rules.js';
import { sizeOf } from './input.js';

export type End = 'from' | 'to';

export const END_LABELS: Record<End, string> = { from: 'Start', to: 'Goal' };

export function isSamePuzzle(one: Puzzle, other: Puzzle): boolean {
  return (['from', 'to', 'pegs', 'rules'] as const).every((key) => one[key] === other[key]);
}

/** Drops the largest disks, or adds larger ones beneath the largest. A tower stays a tower. */
export function withDisks(puzzle: Puzzle, disks: number): Puzzle {
  const resize = (position: Position): Position =>
    position.slice(-disks).padStart(disks, position.charAt(0));
  return { ...puzzle, disks, from: resize(puzzle.from), to: resize(puzzle.to) };
}

/** A position of another size resizes the puzzle to match. */
export function withEnd(puzzle: Puzzle, end: End, text: string): Puzzle {
  const disks = sizeOf(END_LABELS[end], text, puzzle) ?? puzzle.disks;
  return resolvePuzzle({ ...withDisks(puzzle, disks), [end]: text });
}

export function withRules({ disks, pegs, from, to }: Puzzle, rules: string): Puzzle {
  return resolvePuzzle({ disks, pegs, rules, from, to });
}

/**
 * Changes the number of pegs. The goal becomes the last peg, and disks on a removed peg go to A.
 * Named rules are kept, but a list of allowed moves is dropped.
 */
export function withPegs({ disks, from, rules }: Puzzle, count: number): Puzzle {
  const variant = { pegs: count, rules: RULE_NAMES.find((name) => name === rules) };
  const { pegs } = rulesOf(variant);
  if (towerPeg(from) === pegs.at(-1)) return resolvePuzzle({ ...variant, disks });
  const start = Array.from(from, (peg) => (isPeg(peg, pegs) ? peg : 'A'));
  return resolvePuzzle({ ...variant, disks, from: start.join('') });
}
