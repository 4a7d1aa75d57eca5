// Guesses a `pattern` from a text's own lines, in any language. It looks for lines of the same
// form, and for the two columns in them that behave most like the pegs of moves.
import { ALL_PEGS } from '../../puzzle/peg.js';
import type { Suggestion } from '../input/options.js';
import { WORD_OR_NUMBER } from '../reader/check/similar-lines.js';
import type { ReadContext } from '../reader/context.js';
import { FROM_WORDS, TO_WORDS } from '../reader/vocabulary.js';
import { guessPegOrder } from './guess-names.js';

/** These bound the work. A longer line is prose, and a few dozen moves show how a list is written. */
const MAX_VALUES = 24;
const MAX_ROWS = 64;
const MAX_FORMS = 4;

/** Matches the place where a board or a remark may begin, after a move on the same line. */
const TAIL = /(?<=\S)(?:\s+[[(|]|\s{2,}|\t)/;

interface Row {
  readonly text: string;
  readonly values: string[];
}

export interface Guess {
  readonly options: Suggestion & { readonly pattern: string };
  /**
   * How many lines the guess was made from, and how many of their moves are legal from the start.
   */
  readonly lines: number;
  readonly legalRun: number;
}

/** Returns the guesses with the likeliest first. */
export function guessPatterns(lines: readonly string[], context: ReadContext): Guess[] {
  const withoutTails = lines.map((line) => line.split(TAIL, 1)[0] as string);
  const guesses = [...groupsOf(lines), ...groupsOf(withoutTails)].flatMap(
    (rows) => guessFor(rows, context) ?? [],
  );
  return guesses.sort((one, other) => other.legalRun - one.legalRun || other.lines - one.lines);
}

/** Groups lines that have words and numbers in the same places, and share most of their words. */
function groupsOf(lines: readonly string[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const line of lines) {
    const text = line.trim().replace(/\s+/g, ' ');
    const values = splitValues(text);
    if (values.length < 2 || values.length > MAX_VALUES) continue;
    const form = values.map((value) => (/\d/.test(value) ? '#' : '@')).join('');
    const rows = groups.get(form) ?? [];
    groups.set(form, rows);
    if (rows.length < MAX_ROWS) rows.push({ text, values });
  }
  const largest = [...groups.values()].sort((one, other) => other.length - one.length);
  return largest.slice(0, MAX_FORMS).map(withoutOutliers);
}

/** Splits a line into words and numbers. A line of just two digits, such as `02`, is two pegs. */
function splitValues(text: string): string[] {
  return /^\d\d$/.test(text) ? text.split('') : (text.match(WORD_OR_NUMBER) ?? []);
}

/**
 * Drops a title or a total that has the form of a move. Such a row differs in a word on which all
 * the middle rows agree.
 */
function withoutOutliers(rows: Row[]): Row[] {
  const [sample, ...others] = rows.slice(1, -1);
  if (!sample || others.length === 0) return rows;
  const isWording = (word: string, at: number): boolean =>
    word.length > 1 && others.every(({ values }) => values[at] === word);
  return rows.filter(({ values }) =>
    sample.values.every((word, at) => values[at] === word || !isWording(word, at)),
  );
}

function guessFor(rows: Row[], context: ReadContext): Guess | undefined {
  const [first] = rows;
  if (!first) return undefined;
  // With one line, no column varies. So it is used only if it has no more values than a move needs.
  const shortValues = first.values.filter((value) => /^[A-Z\d]$/.test(value));
  if (rows.length === 1 && shortValues.length > 3) return undefined;
  const columns = first.values.map((_, at) => rows.map(({ values }) => values[at] as string));
  const [best] = pegColumnsOf(columns, context).sort((one, other) => other.score - one.score);
  if (!best) return undefined;

  const roles = new Map([
    [best.from, 'from'],
    [best.to, 'to'],
  ]);
  const pairs = rows.map(({ values }) => `${values[best.from]} ${values[best.to]}`);
  const disk = columns.findIndex(
    (values, at) => !roles.has(at) && mayBeDisks(values, context) && !followsPegs(values, pairs),
  );
  if (disk >= 0) roles.set(disk, 'disk');
  const pattern = patternOf(first, columns, roles);
  const diskNames = guessDiskNames(columns[disk] ?? [], context);
  return {
    options: { ...(diskNames && { diskNames }), pattern },
    lines: rows.length,
    legalRun: best.legalRun,
  };
}

interface PegColumns {
  readonly from: number;
  readonly to: number;
  readonly legalRun: number;
  readonly score: number;
}

/**
 * Scores each pair of columns that could be the pegs. The source peg comes first unless "to" and
 * "from" say otherwise, because trying both orders would let a reversed list pass.
 */
function pegColumnsOf(columns: string[][], context: ReadContext): PegColumns[] {
  const follows = (at: number, words: string[]): boolean =>
    words.includes(columns[at - 1]?.[0]?.toLowerCase() ?? '');
  const places = [...columns.keys()].filter((at) => mayBePegs(columns[at] as string[], context));
  return places.flatMap((one, index) =>
    places.slice(index + 1).flatMap((other) => {
      const isSwapped = follows(one, TO_WORDS) && follows(other, FROM_WORDS);
      const [from, to] = isSwapped ? [other, one] : [one, other];
      const moves = (columns[from] as string[]).map((name, row) => ({
        from: name,
        to: columns[to]?.[row] as string,
      }));
      const names = [...new Set(moves.flatMap((move) => [move.from, move.to]))];
      const isOneKind = new Set(names.map((name) => /\d/.test(name))).size === 1;
      if (names.length > context.pegs || !isOneKind) return [];

      const order = guessPegOrder(names, moves.at(-1)?.to, context);
      const pegOf = (name: string): string => ALL_PEGS[order.indexOf(name)] as string;
      const board = context.start.copy();
      const fault = moves.findIndex(
        (move) => !board.play({ from: pegOf(move.from), to: pegOf(move.to) }),
      );
      const legalRun = fault < 0 ? moves.length : fault;
      const differing = moves.filter((move) => move.from !== move.to).length;
      // Even a list with a bug begins with a move between two different pegs.
      return moves[0]?.from === moves[0]?.to
        ? []
        : [{ from, to, legalRun, score: differing + legalRun }];
    }),
  );
}

/**
 * A column of pegs has few different values. If it has only one, that must be a capital letter or a
 * digit.
 */
function mayBePegs(values: string[], { pegs }: ReadContext): boolean {
  const different = new Set(values).size;
  return different === 1 ? /^[A-Z\d]$/.test(values[0] as string) : different <= pegs;
}

/** A column of disks varies, has about as many values as there are disks, and does not count the lines. */
function mayBeDisks(values: string[], { puzzle }: ReadContext): boolean {
  const different = new Set(values).size;
  const areShort = values.every((value) => /^(?:\d+|\p{Lu})$/u.test(value));
  const isCounter = values.length > 2 && different === values.length;
  return (
    different > 1 &&
    !isCounter &&
    (areShort ? different <= puzzle.disks + 1 : different === puzzle.disks)
  );
}

/**
 * Whether the same two pegs always come with the same value. Such a column is the spare peg or an
 * alias, not the disk.
 */
function followsPegs(values: string[], pairs: string[]): boolean {
  const hasRepeatedPair = new Set(pairs).size < pairs.length;
  return hasRepeatedPair && pairs.every((pair, row) => values[pairs.indexOf(pair)] === values[row]);
}

/**
 * Orders the names by first appearance, because in a solution each disk first moves after all the
 * smaller ones.
 */
function guessDiskNames(values: string[], { puzzle }: ReadContext): string | undefined {
  const names = [...new Set(values)];
  return names.length === puzzle.disks && !/\d/.test(names.join('')) ? names.join() : undefined;
}

/**
 * Builds the pattern from one row. It runs from the word before the first placeholder to the last
 * placeholder, so it still matches beside a prompt or a board.
 */
function patternOf({ text, values }: Row, columns: string[][], roles: Map<number, string>): string {
  const parts: string[] = [];
  let end = 0;
  for (const [at, value] of values.entries()) {
    const start = text.indexOf(value, end);
    const varies = columns[at]?.some((each) => each !== value);
    parts.push(
      text.slice(end, start),
      roles.has(at) || varies ? `{${roles.get(at) ?? ''}}` : value,
    );
    end = start + value.length;
  }
  parts.push(text.slice(end));
  // Each value is at an odd index of `parts`, between two separators.
  const first = Math.min(...roles.keys());
  const last = Math.max(...roles.keys());
  const isWordBefore = first > 0 && parts[2 * first - 1] !== '{}';
  const closing = /^\S*/.exec(parts[2 * last + 2] as string)?.[0] ?? '';
  return (
    parts.slice(isWordBefore ? 2 * first - 1 : 2 * first, 2 * last + 2).join('') + closing
  ).trim();
}
