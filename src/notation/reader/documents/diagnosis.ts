// The two commonest reasons why a body's moves cannot be read: unknown names, and positions.
import { excerptOf } from '../excerpt.js';
import { isBoard } from '../lines/boards.js';
import {
  isNamed,
  lineParser,
  nameOf,
  UNSPACED_SCRIPT,
  type BodyLine,
  type Part,
} from '../lines/line.js';
import { askForNames, isLetter, isPegLetter, namingOf } from '../peg-names.js';
import type { Task } from '../reader.js';
import { positionsNotMoves, type Refusal } from '../refusal.js';
import { moveIn } from '../wording/template.js';
import { templateFor } from '../wording/wording.js';
import type { Opening } from './opening.js';

/** Where one move ends and the next begins, in a list on one line. */
const BETWEEN_MOVES = /(?<=[\])}]), ?|[,;] ?(?=\S{1,32} ?(?:-+>|=>|→))/;

/** Finds a wording whose pegs are letters of the list's own, such as A, T and D. */
export function refuseUnknownLetters({ lines, wording, task }: Opening): Refusal | undefined {
  const moves = lines.flatMap((line) => {
    const template = wording && templateFor(line, wording);
    return template ? { ...moveIn(line, template), line: line.number } : [];
  });
  const names = [...new Set(moves.flatMap(({ from, to }) => [from, to]))];
  const isUnknown = (name: string): boolean =>
    isLetter(name) && !isPegLetter(name, task.pegs) && !task.pegNames.includes(name.toLowerCase());
  if (!moves[0] || names.length > task.pegs || !names.some(isUnknown)) return undefined;
  return { ...askForNames(names, moves[0].line, task), movesBefore: 0 };
}

/** Finds pegs whose names are not known: two places in like lines that take turns among a few words. */
export function refuseUnknownNames({ lines, task }: Opening): Refusal | undefined {
  const parse = lineParser(task);
  const rowsByLength = new Map<number, { line: number; words: Part[] }[]>();
  for (const { number, text } of lines) {
    for (const { parts } of text.split(BETWEEN_MOVES).map(parse)) {
      const words = parts.filter(mayBeName);
      const rows = rowsByLength.get(words.length) ?? [];
      rows.push({ line: number, words });
      rowsByLength.set(words.length, rows);
    }
  }

  for (const all of rowsByLength.values()) {
    // A title or a total may have as many words as a move.
    const trimmed = [all.slice(1), all.slice(0, -1), all.slice(1, -1)];
    for (const rows of [all, ...trimmed.filter(({ length }) => length > 2)]) {
      const names = namesIn(rows.map(({ words }) => words));
      if (rows[0] && names.length === task.pegs && !areKnown(names, task)) {
        return { ...askForNames(names, rows[0].line, task), movesBefore: 0 };
      }
    }
  }
  return undefined;
}

/** Finds the first board, in a text that has no moves. */
export function refusePositions({ lines, wording, task }: Opening): Refusal | undefined {
  if (wording) return undefined;
  const letters = new RegExp(`^\\W*[A-H]{${Math.max(3, task.puzzle.disks)}}\\W*$`);
  const hasStacks = lines.some(({ shape }) => shape.includes('[ #'));
  const isEmptyPeg = ({ shape }: BodyLine): boolean => hasStacks && shape.includes('[ ]');
  // A drawing may have 0 for no disk. With `firstPeg`, its top row is as likely a move from 0 to 0.
  const topRow = new RegExp(`^\\W*\\d(?:\\W+0){${task.pegs - 1}}\\W*$`);
  const isTopRow = ({ text }: BodyLine): boolean =>
    task.firstPeg === undefined && topRow.test(text);
  const [first, second] = lines.filter(
    (line) => isBoard(line) || isEmptyPeg(line) || isTopRow(line) || letters.test(line.text),
  );
  // `Enter n:` alone has the shape of a peg with no disks.
  return first && (second || first.text.includes('['))
    ? positionsNotMoves(excerptOf(first))
    : undefined;
}

/** Some programs number their pegs 10, 11 and 12. */
function mayBeName(part: Part): boolean {
  return part.kind === 'word' || isNamed(part) || (part.kind === 'number' && part.text.length > 1);
}

function areKnown(names: string[], task: Task): boolean {
  const naming = namingOf(names, task);
  return names.every((name) => isPegLetter(naming?.(name) ?? '', task.pegs));
}

/** The words that fill the two places that vary, if just two do. */
function namesIn(rows: Part[][]): string[] {
  const [first = []] = rows;
  const varies = (index: number): boolean =>
    rows.some((row) => row[index]?.text.toLowerCase() !== first[index]?.text.toLowerCase());

  const places: number[][] = [];
  for (const [index, { text }] of first.entries()) {
    if (!varies(index)) continue;
    // In a script without spaces, a name may take several parts.
    const last = places.at(-1);
    const goesOn = first.length > 2 && last?.at(-1) === index - 1 && UNSPACED_SCRIPT.test(text);
    if (goesOn) last.push(index);
    else places.push([index]);
  }
  if (places.length !== 2) return [];
  const names = rows.flatMap((row) =>
    places.map((place) => place.map((index) => nameOf(row[index] as Part)).join('')),
  );
  return [...new Set(names)];
}
