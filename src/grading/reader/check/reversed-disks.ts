// Some books and programs call the largest disk 1. Such a list has no fault, and needs `diskNames`.
import { option, say } from '../../../puzzle/message.js';
import type { ReadContext } from '../context.js';
import type { List } from '../find/list.js';
import { refusalAt, type Refusal } from '../refusal.js';

/** Fewer moves than this fit the reversed numbers by chance, as when a list begins with the largest disk. */
const MIN_MOVES = 3;

export function reversedDisks(list: List, { puzzle, start }: ReadContext): Refusal | undefined {
  const { sheet, legend, first } = list;
  // JSON and CSV with named fields are the service's own formats, in which disk 1 is the smallest.
  if (!sheet.hasFault || legend.diskNames || first.record.form === 'fields') return undefined;

  const board = start.copy();
  const sums = new Set<number>();
  let count = 0;
  for (const { disk = NaN, from, to } of sheet.moves) {
    const move = board.judge({ from, to });
    if ('reason' in move) break;
    board.apply(move);
    sums.add(disk + move.disk);
    count++;
  }
  // Reversed numbers and true sizes always add up to the same: n + 1, or n if the list counts from 0.
  const [sum = NaN] = sums;
  const isReversed = sums.size === 1 && (sum === puzzle.disks + 1 || sum === puzzle.disks);
  if (!isReversed || count < MIN_MOVES || puzzle.disks === 1) return undefined;

  const diskNames = Array.from({ length: puzzle.disks }, (_, index) => sum - 1 - index).join();
  const reason = say`the disks seem to be numbered from the largest, which needs ${option('diskNames')}.`;
  return { ...refusalAt(first, reason, 0, 'diskNames'), suggestion: { diskNames } };
}
