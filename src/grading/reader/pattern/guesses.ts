// Patterns that are made from a body's own lines, for a refusal to show one.
import { likeLinesIn, VALUE, type LikeLines } from '../check/like-lines.js';
import type { Entry } from '../lex/record.js';

/** The peg that is left always comes first. The other order would pass a list that is backwards. */
const ORDERS = ['disk from to', 'from to disk', 'from disk to', 'from to', 'disk to'];

export function patternsFor(entries: readonly Entry[]): string[] {
  const lines = likeLinesIn(
    entries.filter(({ record }) => /[\p{L}>]/u.test(record.text) && !record.text.includes('\0')),
  );
  const blanks = lines?.places.filter((at) => isPegOrDisk(lines, at)) ?? [];
  const orders = ORDERS.map((order) => order.split(' '));
  return orders.flatMap((roles) => {
    if (!lines || roles.length !== blanks.length) return [];
    let at = -1;
    const fill = (value: string): string =>
      lines.places.includes(++at) ? `{${roles[blanks.indexOf(at)] ?? ''}}` : value;
    return lines.entries[0].record.text.trim().replace(/\s+/g, ' ').replace(VALUE, fill);
  });
}

/** In `3. A'dan C'ye`, neither the number that counts up nor the suffixes are. */
function isPegOrDisk({ rows }: LikeLines, at: number): boolean {
  const values = rows.map((row) => row[at] as string);
  const countsUp = values.every((value, index) => Number(value) === Number(values[0]) + index);
  return !countsUp && values.every((value) => /^(?:.|\d+)$/.test(value));
}
