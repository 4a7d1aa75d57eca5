// The two commonest reasons why a printout has no moves that can be read.
import type { Attempt } from '../../../puzzle/board.js';
import { askForNames, isPegLetter, namingOf } from '../peg-names.js';
import { refusalAt, type Refusal, type Task } from '../reader.js';
import { excerptOf, type Excerpt } from '../excerpt.js';
import { isNamed, lineParser, nameOf, UNSPACED_SCRIPT, type Line, type Part } from './line.js';
import { isBoard } from './other-lines.js';

/** Where one move ends and the next begins, in a list on one line. */
const BETWEEN_MOVES = /(?<=[\])}]), ?|[,;] ?(?=\S{1,32} ?(?:-+>|=>|→))/;

/** Finds pegs whose names are not known: two places in like lines that take turns among a few words. */
export function unknownNames(
  texts: string[],
  task: Task,
  linesBefore: number,
): Refusal | undefined {
  const parse = lineParser(task);
  const rowsByLength = new Map<number, { line: number; parts: Part[] }[]>();
  for (const [index, text] of texts.entries()) {
    for (const { parts } of text.split(BETWEEN_MOVES).map(parse)) {
      const words = parts.filter(mayBeName);
      const rows = rowsByLength.get(words.length) ?? [];
      rows.push({ line: linesBefore + index + 1, parts: words });
      rowsByLength.set(words.length, rows);
    }
  }

  for (const rows of rowsByLength.values()) {
    // A title or a total may have as many words as a move.
    for (const some of [rows, rows.slice(1), rows.slice(0, -1), rows.slice(1, -1)]) {
      const names = namesIn(some.map(({ parts }) => parts));
      if (names.length === task.pegs && !areKnown(names, task)) {
        return {
          line: some[0]?.line ?? 1,
          detail: askForNames(names, task),
          movesBefore: 0,
          isDiagnosis: true,
        };
      }
    }
  }
  return undefined;
}

/** Finds the first board, in a text that has several. */
export function positions(
  texts: string[],
  lines: Line[],
  task: Task,
  linesBefore: number,
): Refusal | undefined {
  const position = new RegExp(`^\\W*[A-H]{${Math.max(3, task.puzzle.disks)}}\\W*$`);
  const hasStacks = lines.some(({ shape }) => shape.includes('[ #'));
  const isPosition = (line: Line, index: number): boolean =>
    isBoard(line) || (hasStacks && line.shape.includes('[ ]')) || position.test(texts[index] ?? '');
  const index = lines.findIndex(isPosition);
  if (index < 0) return undefined;
  return refusalOfPositions(excerptOf(linesBefore + index + 1, texts[index] ?? ''));
}

export function refusalOfPositions(excerpt: Excerpt): Refusal {
  const reason =
    'these are positions, not moves. List the moves between them, like this: Move disk 1 from A to C.';
  return { ...refusalAt(excerpt, reason), movesBefore: 0, isDiagnosis: true };
}

/** Whether a move's numbers may be the disks on a peg, like `3 2 1` or `[1, 2]`. */
export function isStack({ disk, from, to }: Attempt): boolean {
  const step = Number(to) - Number(from);
  return Math.abs(step) === 1 && (disk === undefined || Number(from) - disk === step);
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
    if (first.length > 2 && last?.at(-1) === index - 1 && UNSPACED_SCRIPT.test(text))
      last.push(index);
    else places.push([index]);
  }
  if (places.length !== 2 || rows.length < 2) return [];
  const names = rows.flatMap((row) =>
    places.map((place) => place.map((index) => nameOf(row[index] as Part)).join('')),
  );
  return [...new Set(names)];
}
