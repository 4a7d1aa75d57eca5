// What a person types, in a field or in the URL. A refusal is a `PuzzleError` that says why.
import { MAX_PAGE_DISKS } from '../../protocol/limits.js';
import { parseWhole } from '../../puzzle/count.js';
import { parsePlacement } from '../../puzzle/placement.js';
import { badValue, PuzzleError } from '../../puzzle/puzzle-error.js';
import { rulesOf, type Variant } from '../../puzzle/rules.js';

export function parseDisks(field: string, text: string): number {
  return parseWhole(field, text, 1, MAX_PAGE_DISKS);
}

/** Takes separators too, so that a count can be pasted from the page. */
export function parseOffset(field: string, text: string): bigint {
  const digits = text.replaceAll(/[\s,_]/g, '');
  if (/^\d{1,40}$/.test(digits)) return BigInt(digits);
  throw badValue(field, 'a whole number from 0 to the last move', text);
}

/** The number of disks that a placement spells out. A peg alone fits any number. */
export function sizeOf(field: string, text: string, variant: Variant): number | undefined {
  const placement = parsePlacement(field, text, rulesOf(variant));
  if ('peg' in placement) return undefined;
  const { length } = placement.position;
  if (length <= MAX_PAGE_DISKS) return length;
  throw new PuzzleError(
    field,
    `The page draws up to ${MAX_PAGE_DISKS} disks; ${field} has ${length}.`,
  );
}
