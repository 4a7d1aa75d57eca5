import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { quote } from '../../puzzle/wording.js';

/** The names in the `pegNames` option, in the order of the pegs. */
export function parsePegNames(option: string, pegs: number): string[] {
  const names = option.split(',').map((name) => name.trim().toLowerCase());
  if (names.length === pegs && new Set(names).size === pegs && !names.includes('')) return names;
  throw new PuzzleError(
    'pegNames',
    `pegNames must be ${pegs} different names with commas between them, in the order of the pegs; got ${quote(option)}.`,
  );
}
