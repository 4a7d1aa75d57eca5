// Detects a list that numbers its disks differently, such as from the largest or by width. It is
// refused, with a suggestion for `diskNames`.
import { option, worded } from '../../../puzzle/message.js';
import type { ReadContext } from '../context.js';
import type { List } from '../find/list.js';
import { refusalAt, type Refusal } from '../refusal.js';

/** Fewer moves than this may fit another numbering by chance. */
const MIN_MOVES = 3;

const OTHER_NUMBERS = worded`the disks seem to be numbered from the largest, or in some other way that needs ${option('diskNames')}.`;

export function otherDiskNames(list: List, context: ReadContext): Refusal | undefined {
  const { played, nameMap, first } = list;
  // JSON and CSV with named fields are the service's own formats, in which disk 1 is the smallest.
  if (!played.hasFault || first.record.form === 'fields') return undefined;

  const numbers = numbersInUse(list, context);
  if (!numbers) return undefined;
  const names = numbers.map((number) => nameMap.diskNames?.[number - 1] ?? String(number));
  // If the caller gave `diskNames`, they are doubted only when this list uses the usual numbers
  // instead.
  const isOtherOrder = nameMap.diskNames ? areUsual(names) : rises(numbers) || isReversed(numbers);
  if (!isOtherOrder || areUsual(numbers)) return undefined;
  const diskNames = names.join();
  return { ...refusalAt(first, OTHER_NUMBERS, 0, 'diskNames'), suggestion: { diskNames } };
}

/**
 * The list's number for each disk, smallest first, found by playing the moves by their pegs alone.
 * Returns undefined if the numbers are not consistent.
 */
function numbersInUse({ played }: List, { puzzle, start }: ReadContext): number[] | undefined {
  const board = start.copy();
  const numberOf = new Map<number, number>();
  let count = 0;
  for (const { disk, from, to } of played.moves) {
    const move = board.judge({ from, to });
    if ('reason' in move) break;
    if (disk === undefined || disk !== (numberOf.get(move.disk) ?? disk)) return undefined;
    board.apply(move);
    numberOf.set(move.disk, disk);
    count++;
  }
  if (count < MIN_MOVES || new Set(numberOf.values()).size < numberOf.size) return undefined;

  const sizes = Array.from({ length: puzzle.disks }, (_, index) => index + 1);
  if (numberOf.size === puzzle.disks) return sizes.map((size) => numberOf.get(size) as number);
  // Reversed numbering is clear before every disk has moved: number and size add up to n + 1, or to
  // n when counting from 0.
  const sum = [puzzle.disks + 1, puzzle.disks].find((each) =>
    [...numberOf].every(([size, number]) => size + number === each),
  );
  return sum === undefined ? undefined : sizes.map((size) => sum - size);
}

function areUsual(names: (string | number)[]): boolean {
  return names.every((name, index) => Number(name) === index + 1);
}

function rises(numbers: number[]): boolean {
  return numbers.every((number, index) => number > (numbers[index - 1] ?? 0));
}

function isReversed(numbers: number[]): boolean {
  return numbers.every((number, index) => number === (numbers[0] as number) - index);
}
