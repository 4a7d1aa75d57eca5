// What a person types, in a field or in the URL. A refusal is a `PuzzleError` that says why.
import type { AlgorithmName, Position, Puzzle } from '../../client/index.js';
import { parsePlacement } from '../../puzzle/placement.js';
import { towerPeg } from '../../puzzle/position.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { resolvePuzzle } from '../../puzzle/puzzle.js';
import { quote } from '../../puzzle/wording.js';

export type End = 'from' | 'to';

export const END_LABELS: Record<End, string> = { from: 'Start', to: 'Goal' };

export const MAX_DRAWN_DISKS = 64;

export const NEEDS_TOWER = 'Propagation needs a tower as its goal, so the closed form stands in.';

export function mustBe(field: string, expected: string, text: string): PuzzleError {
  return new PuzzleError(field, `${field} must be ${expected}; got ${quote(text)}.`);
}

export function parseDisks(text: string): number {
  const disks = /^\d+$/.test(text) ? Number(text) : NaN;
  if (disks >= 1 && disks <= MAX_DRAWN_DISKS) return disks;
  throw mustBe('disks', `a whole number from 1 to ${MAX_DRAWN_DISKS}`, text);
}

/** Takes separators too, so that a count can be pasted from the page. */
export function parseOffset(field: string, text: string): bigint {
  const digits = text.replaceAll(/[\s,_]/g, '');
  if (/^\d{1,30}$/.test(digits)) return BigInt(digits);
  throw mustBe(field, 'a whole number from 0 to the last move', text);
}

/** The number of disks that a placement spells out. A peg alone fits any number. */
export function sizeOf(field: string, text: string): number | undefined {
  const placement = parsePlacement(field, text);
  if ('peg' in placement) return undefined;
  const { length } = placement.position;
  if (length <= MAX_DRAWN_DISKS) return length;
  throw new PuzzleError(
    field,
    `The page draws up to ${MAX_DRAWN_DISKS} disks; ${field} has ${length}.`,
  );
}

export function canSolve(algorithm: AlgorithmName, puzzle: Puzzle): boolean {
  return algorithm !== 'propagation' || towerPeg(puzzle.to) !== null;
}

/** Drops the largest disks, or adds larger ones beneath the largest. A tower stays a tower. */
export function withDisks({ from, to }: Puzzle, disks: number): Puzzle {
  const resize = (position: Position): Position =>
    position.slice(-disks).padStart(disks, position.charAt(0));
  return { disks, from: resize(from), to: resize(to) };
}

/** A position of another size resizes the puzzle to match. */
export function withEnd(puzzle: Puzzle, end: End, text: string): Puzzle {
  const disks = sizeOf(END_LABELS[end], text) ?? puzzle.disks;
  return resolvePuzzle({ ...withDisks(puzzle, disks), [end]: text });
}
