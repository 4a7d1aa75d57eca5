// Parses what the user types in a field or in the URL. Invalid input throws a `PuzzleError`.
import { MAX_VISUALIZER_DISKS } from '../../protocol/limits.js';
import { parseWhole } from '../../puzzle/count.js';
import { parsePlacement } from '../../puzzle/placement.js';
import { badValue, PuzzleError } from '../../puzzle/puzzle-error.js';
import { rulesOf, type Variant } from '../../puzzle/rules.js';

export function parseDisks(field: string, text: string): number {
  return parseWhole(field, text, 1, MAX_VISUALIZER_DISKS);
}

/** It accepts separators, so that a count can be pasted from the page. */
export function parseOffset(field: string, text: string): bigint {
  const digits = text.replaceAll(/[\s,_]/g, '');
  if (/^\d{1,40}$/.test(digits)) return BigInt(digits);
  throw badValue(field, 'a whole number from 0 to the last move', text);
}

/** The number of disks in a typed position, or undefined for a single peg letter. */
export function sizeOf(field: string, text: string, variant: Variant): number | undefined {
  const placement = parsePlacement(field, text, rulesOf(variant));
  if ('peg' in placement) return undefined;
  const { length } = placement.position;
  if (length <= MAX_VISUALIZER_DISKS) return length;
  throw new PuzzleError(
    field,
    `The page draws up to ${MAX_VISUALIZER_DISKS} disks; ${field} has ${length}.`,
  );
}
