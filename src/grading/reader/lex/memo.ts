// A long list repeats a few dozen texts, so each is lexed once.
import type { Lexed } from './record.js';

const MOST_TEXTS = 256;
const LONGEST_TEXT = 200;

/** A number that is too large for a peg, and for most disks. */
const COUNTER = /(?<![\w.:])\d{3,}\b(?![.:]\d)/;
const STAND_IN = '987654321';

export function memoized<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = text.length > LONGEST_TEXT ? undefined : results.get(text);
    if (known !== undefined) return known;
    // A slice would keep alive the whole piece that it was cut from.
    const copy = ` ${text}`.slice(1);
    const result = compute(copy);
    if (results.size === MOST_TEXTS) results.clear();
    if (text.length <= LONGEST_TEXT) results.set(copy, result);
    return result;
  };
}

/** Texts that differ only in a counter share their lexing too, unless `lex` then returns undefined. */
export function sharingCounters(
  pegNames: readonly string[],
  lex: (text: string) => Lexed | undefined,
): (text: string) => Lexed | undefined {
  if (pegNames.some((name) => COUNTER.test(name))) return () => undefined;
  const lexShared = memoized((text) => {
    const record = lex(text);
    return record && record.position === undefined && !record.stack ? record : null;
  });
  return (text) => {
    const count = text.length > LONGEST_TEXT ? undefined : COUNTER.exec(text)?.[0];
    const record = count && lexShared(text.replace(COUNTER, STAND_IN));
    if (!record) return undefined;
    const blanks = record.blanks.map((blank) =>
      blank.value === STAND_IN ? { ...blank, value: count } : blank,
    );
    return { ...record, text, blanks };
  };
}

/** A classic solution's six smallest disks repeat their moves after this many. */
const PERIOD = 192;

/** The records that came last. Comparing a text with the likeliest costs less than looking it up. */
export class Repeats {
  readonly #records: (Lexed | undefined)[] = [];
  #next = 0;

  get likeliest(): Lexed | undefined {
    return this.#records[this.#next];
  }

  add(record: Lexed): Lexed {
    this.#records[this.#next] = record;
    this.#next = (this.#next + 1) % PERIOD;
    return record;
  }
}
