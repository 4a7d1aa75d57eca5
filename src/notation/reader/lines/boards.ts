// Lines that show where the disks are.
import type { Attempt } from '../../../puzzle/board.js';
import { ALL_PEGS } from '../../../puzzle/peg.js';
import { isNamed, isValue, type Line } from './line.js';
import { LABELLED_STACKS } from './words.js';

export function isBoard(line: Line): boolean {
  const { parts, shape } = line;
  if (parts.some(({ kind }) => kind === 'board')) return parts.filter(isValue).length < 2;
  // Two pegs may be a move, and a peg that is named twice, several.
  const pegs = parts.filter(isNamed).map(({ text }) => text);
  const mayBeMoves = pegs.length === 2 || new Set(pegs).size < pegs.length;
  if (mayBeMoves) return false;
  return LABELLED_STACKS.test(shape) || shape === '[ # ] [ # ] [ # ]' || isRowOfPegs(line);
}

/** The `A   B   C` under a drawing. */
export function isRowOfPegs({ parts }: Line): boolean {
  return parts.length > 2 && parts.every(({ text }, index) => text === ALL_PEGS[index]);
}

/** Whether a move's numbers may be the disks on a peg, like `3 2 1` or `[1, 2]`. */
export function isStack({ disk, from, to }: Attempt): boolean {
  const step = Number(to) - Number(from);
  return Math.abs(step) === 1 && (disk === undefined || Number(from) - disk === step);
}
