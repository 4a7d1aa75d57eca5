// Takes the place of `Records` where a `pattern` is given. Each match is a move, and no other text is
// handed on, so nothing is left to guess.
import { ROW_LENGTH } from '../cut/rows.js';
import { UNLEXED, type Blank, type Entry, type Lexed } from '../lex/record.js';
import { pegPattern } from '../vocabulary.js';
import { Pattern } from './pattern.js';

const MOVE: Lexed = { ...UNLEXED, shape: 'match', notation: 'match', words: ['->'] };

export class Matches {
  /** As for an `Entry`. */
  textLines = 0;

  readonly lex = (): Lexed => UNLEXED;

  readonly #onEntry: (entry: Entry) => void;
  readonly #exact: Pattern;
  /** Takes any word for a peg, so that a refusal can list the names that are not known. */
  readonly #loose: Pattern;
  /** What a long line's last row left for the next, and the column at which that begins. */
  #carried = { text: '', column: 0 };

  constructor(pattern: string, pegNames: readonly string[], onEntry: (entry: Entry) => void) {
    this.#onEntry = onEntry;
    this.#exact = new Pattern(pattern, pegPattern(pegNames));
    this.#loose = new Pattern(pattern);
  }

  addRow(row: string, line: number, isWhole: boolean): void {
    const { column } = this.#carried;
    const text = this.#carried.text + row;
    if (column === 0 && /\S/.test(text)) this.textLines++;
    const exact = this.#exact.matchesIn(text);
    let end = isWhole ? text.length : text.length - ROW_LENGTH / 2;
    for (const match of exact.length > 0 ? exact : this.#loose.matchesIn(text)) {
      if (match.index >= end) break;
      end = Math.max(end, match.index + match[0].length);
      const record = exact.length > 0 ? moveOf(match) : { ...UNLEXED, text: match[0] };
      const { textLines } = this;
      this.#onEntry({ record, line, column: column + match.index, textLines, span: 1 });
    }
    this.#carried = { text: text.slice(end), column: isWhole ? 0 : column + end };
  }

  flush(): void {}
}

function moveOf({ 0: text, groups = {} }: RegExpExecArray): Lexed {
  const blanks = (['disk', 'from', 'to'] as const).flatMap((label): Blank[] => {
    const written = groups[label];
    if (written === undefined) return [];
    const value = /^[a-z]$/i.test(written) ? written.toUpperCase() : written.toLowerCase();
    return [{ kind: /^\d/.test(value) ? 'number' : 'name', value, label, isPeg: false }];
  });
  return { ...MOVE, text, blanks };
}
