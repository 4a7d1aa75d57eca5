// Replaces `Records` when a `pattern` is given. Each match is a move and all other text is ignored,
// so nothing has to be guessed.
import { badValue } from '../../../puzzle/puzzle-error.js';
import type { ReadContext } from '../context.js';
import { ROW_LENGTH } from '../split/rows.js';
import { memoized } from '../lex/memo.js';
import { EMPTY_RECORD, type Token, type Entry, type TextRecord } from '../lex/record.js';
import { NameSet } from '../name-set.js';
import { KNOWN_NAMES } from '../vocabulary.js';
import type { UnmatchedLine } from './unmatched.js';
import { Pattern, type AllowedNames, type PatternMatch } from './pattern.js';

const MOVE: TextRecord = { ...EMPTY_RECORD, notation: 'match', words: ['->'] };

const USUAL_NAMES = [...KNOWN_NAMES, ...'abcdefghijklmnopqrstuvwxyz0123456789'.split('')];
const USUAL_NAME_SET = new NameSet(USUAL_NAMES);

/**
 * Matching takes time for each pattern and each placeholder, so these bound the cost of a request.
 */
const MAX_PATTERNS = 10;
const MAX_PLACEHOLDERS = 100;

/** This many lines with no match are kept, to tell the user of one that may be a move. */
const MAX_UNMATCHED_LINES = 100;

export class Matches {
  /** The number of lines with text so far. */
  textLines = 0;
  readonly unmatchedLines: UnmatchedLine[] = [];

  readonly lex = (): TextRecord => EMPTY_RECORD;

  readonly #onEntry: (entry: Entry) => void;
  readonly #patterns: Pattern[];
  readonly #names: AllowedNames;
  /** The unread end of the previous row, when a long line comes in several rows, and its column. */
  #carried = { text: '', column: 0 };

  constructor({ patterns, pegNames, diskNames }: ReadContext, onEntry: (entry: Entry) => void) {
    this.#onEntry = onEntry;
    this.#patterns = patterns.map((pattern) => new Pattern(pattern));
    const placeholders = this.#patterns.reduce(
      (sum, { placeholderCount }) => sum + placeholderCount,
      0,
    );
    if (patterns.length > MAX_PATTERNS || placeholders > MAX_PLACEHOLDERS) {
      const expected = `given at most ${MAX_PATTERNS} times, with at most ${MAX_PLACEHOLDERS} placeholders in all`;
      throw badValue('pattern', expected, patterns);
    }
    this.#names = {
      pegs: pegNames.length > 0 ? new NameSet([...pegNames, ...USUAL_NAMES]) : USUAL_NAME_SET,
      disks: new NameSet([...diskNames]),
    };
  }

  addRow(row: string, line: number, isWhole: boolean): void {
    const { column } = this.#carried;
    const text = this.#carried.text + row;
    const moves = this.#movesIn(text);
    if (column === 0 && /\S/.test(text)) {
      this.textLines++;
      if (moves.length === 0 && this.unmatchedLines.length < MAX_UNMATCHED_LINES) {
        this.#addUnmatched(text, line);
      }
    }
    let end = isWhole ? text.length : text.length - ROW_LENGTH / 2;
    for (const { index, record } of moves) {
      if (index >= end) break;
      end = Math.max(end, index + record.text.length);
      const { textLines } = this;
      this.#onEntry({ record, line, column: column + index, textLines, span: 1 });
    }
    this.#carried = { text: text.slice(end), column: isWhole ? 0 : column + end };
  }

  flush(): void {}

  readonly #movesIn = memoized((text): { index: number; record: TextRecord }[] =>
    this.#matchesIn(text, this.#names).map((match) => ({
      index: match.index,
      record: moveOf(match),
    })),
  );

  /** Where the matches of two patterns overlap, the one that begins first counts, and then the longer. */
  #matchesIn(text: string, names: AllowedNames): PatternMatch[] {
    const matches = this.#patterns
      .flatMap((pattern) => pattern.matchesIn(text, names))
      .sort((one, other) => one.index - other.index || other.text.length - one.text.length);
    let end = 0;
    return matches.filter(({ index, text: { length } }) => {
      if (index < end) return false;
      end = index + length;
      return true;
    });
  }

  #addUnmatched(text: string, line: number): void {
    const [match] = this.#matchesIn(text, { disks: this.#names.disks });
    const pegNames = [match?.values.from, match?.values.to].filter((name) => name !== undefined);
    this.unmatchedLines.push({ line, text, pegNames: pegNames.map(asValue) });
  }
}

function asValue(written: string): string {
  return /^[a-z]$/i.test(written) ? written.toUpperCase() : written.toLowerCase();
}

function moveOf({ text, values }: PatternMatch): TextRecord {
  const tokens = (['disk', 'from', 'to'] as const).flatMap((label): Token[] => {
    const written = values[label];
    if (written === undefined) return [];
    const value = asValue(written);
    return [{ kind: /^\d/.test(value) ? 'number' : 'name', value, label, isPeg: false }];
  });
  return { ...MOVE, text, tokens, shape: tokens.map(({ label }) => label).join() };
}
