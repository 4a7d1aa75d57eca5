// What a word or an arrow says of the value after it. That overrules the order of a line's parts.
import { kindOf } from '../tokens/vocabulary.js';
import { LEFT_ARROW, type Part } from './line.js';
import { DISK, VIA } from './words.js';

export type Label = 'disk' | 'from' | 'to' | 'via';

export function labelIn({ kind, text }: Part): Label | undefined {
  if (kind === 'arrow') return text === LEFT_ARROW ? 'from' : 'to';
  if (kind !== 'word' && kind !== 'name') return undefined;
  if (DISK.test(text)) return 'disk';
  if (VIA.test(text)) return 'via';
  const known = kindOf(text);
  return known === 'disk' || known === 'from' || known === 'to' ? known : undefined;
}

/** The index of the nearest part before this one that is no mark, and no word such as "peg". */
export function indexBefore(parts: Part[], index: number): number {
  let before = index - 1;
  while (before >= 0 && isFiller(parts[before] as Part)) before--;
  return before;
}

function isFiller({ kind, text }: Part): boolean {
  return kind === 'mark' || (kind === 'word' && ['filler', 'numbering'].includes(kindOf(text)));
}

export function labelBefore(parts: Part[], index: number): Label | undefined {
  const before = parts[indexBefore(parts, index)];
  return before && labelIn(before);
}

/** Whether known words say that the move goes from its second peg to its first. */
export function isReversed(parts: Part[], first: number, second: number): boolean {
  const has = (label: Label, start: number, end?: number): boolean =>
    parts.slice(start, end).some((part) => part.kind !== 'arrow' && labelIn(part) === label);
  if (has('from', 0, first)) return false;

  const between = labelBefore(parts.slice(first + 1), second - first - 1);
  // In `A (from), C (to)`, each word follows its peg.
  if (between) return between === 'from' && !has('to', second + 1);
  return has('to', Math.max(0, indexBefore(parts, first)), first);
}
