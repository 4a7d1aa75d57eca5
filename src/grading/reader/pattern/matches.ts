// Takes the place of `Records` where a `pattern` is given. Each match is a move, and no other text is
// handed on, so nothing is left to guess.
import { ROW_LENGTH } from '../cut/rows.js';
import { memoized } from '../lex/memo.js';
import { UNLEXED, type Blank, type Entry, type Lexed } from '../lex/record.js';
import { NameSet } from '../name-set.js';
import { KNOWN_NAMES } from '../vocabulary.js';
import { Pattern, type PatternMatch } from './pattern.js';

const MOVE: Lexed = { ...UNLEXED, shape: 'match', notation: 'match', words: ['->'] };

const USUAL_NAMES = [...KNOWN_NAMES, ...'abcdefghijklmnopqrstuvwxyz0123456789'.split('')];
const USUAL_NAME_SET = new NameSet(USUAL_NAMES);

export class Matches {
  /** As for an `Entry`. */
  textLines = 0;

  readonly lex = (): Lexed => UNLEXED;

  readonly #onEntry: (entry: Entry) => void;
  readonly #pattern: Pattern;
  readonly #pegNames: NameSet;
  /** What a long line's last row left for the next, and the column at which that begins. */
  #carried = { text: '', column: 0 };

  constructor(pattern: string, pegNames: readonly string[], onEntry: (entry: Entry) => void) {
    this.#onEntry = onEntry;
    this.#pattern = new Pattern(pattern);
    this.#pegNames =
      pegNames.length > 0 ? new NameSet([...pegNames, ...USUAL_NAMES]) : USUAL_NAME_SET;
  }

  addRow(row: string, line: number, isWhole: boolean): void {
    const { column } = this.#carried;
    const text = this.#carried.text + row;
    if (column === 0 && /\S/.test(text)) this.textLines++;
    let end = isWhole ? text.length : text.length - ROW_LENGTH / 2;
    for (const { index, record } of this.#recordsIn(text)) {
      if (index >= end) break;
      end = Math.max(end, index + record.text.length);
      const { textLines } = this;
      this.#onEntry({ record, line, column: column + index, textLines, span: 1 });
    }
    this.#carried = { text: text.slice(end), column: isWhole ? 0 : column + end };
  }

  flush(): void {}

  readonly #recordsIn = memoized((text): { index: number; record: Lexed }[] => {
    const moves = this.#pattern.matchesIn(text, this.#pegNames);
    if (moves.length > 0) return moves.map((move) => ({ index: move.index, record: moveOf(move) }));
    // These are no moves, but a refusal can list the unknown names that they have for their pegs.
    const nearMisses = this.#pattern.matchesIn(text);
    return nearMisses.map((miss) => ({
      index: miss.index,
      record: { ...UNLEXED, text: miss.text },
    }));
  });
}

function moveOf({ text, values }: PatternMatch): Lexed {
  const blanks = (['disk', 'from', 'to'] as const).flatMap((label): Blank[] => {
    const written = values[label];
    if (written === undefined) return [];
    const value = /^[a-z]$/i.test(written) ? written.toUpperCase() : written.toLowerCase();
    return [{ kind: /^\d/.test(value) ? 'number' : 'name', value, label, isPeg: false }];
  });
  return { ...MOVE, text, blanks };
}
