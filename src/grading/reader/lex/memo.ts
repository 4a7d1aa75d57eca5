// A long list repeats a few dozen texts, so each is lexed once.
import type { TextRecord } from './record.js';

const MAX_TEXTS = 256;
const LONGEST_TEXT = 200;

/** Matches a move's number: one that is too large for a peg, and for most disks. */
const COUNTER = /(?<![\w.:])\d{3,}\b(?![.:]\d)/;
const PLACEHOLDER_NUMBER = '987654321';

export function memoized<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = text.length > LONGEST_TEXT ? undefined : results.get(text);
    if (known !== undefined) return known;
    // The text is copied, because a V8 slice would keep the whole chunk that it came from in
    // memory.
    const copy = ` ${text}`.slice(1);
    const result = compute(copy);
    if (results.size === MAX_TEXTS) results.clear();
    if (text.length <= LONGEST_TEXT) results.set(copy, result);
    return result;
  };
}

/**
 * Caches the lexing of texts that differ only in the move's number. The returned function gives
 * undefined for a text that cannot be cached this way.
 */
export function sharingCounters(
  pegNames: readonly string[],
  lex: (text: string) => TextRecord | undefined,
): (text: string) => TextRecord | undefined {
  if (pegNames.some((name) => COUNTER.test(name))) return () => undefined;
  const lexShared = memoized((text) => {
    const record = lex(text);
    return record && record.position === undefined && !record.stack ? record : null;
  });
  return (text) => {
    const count = text.length > LONGEST_TEXT ? undefined : COUNTER.exec(text)?.[0];
    const record = count && lexShared(text.replace(COUNTER, PLACEHOLDER_NUMBER));
    if (!record) return undefined;
    const tokens = record.tokens.map((token) =>
      token.value === PLACEHOLDER_NUMBER ? { ...token, value: count } : token,
    );
    return { ...record, text, tokens };
  };
}

/** In a classic solution, the moves of the six smallest disks repeat with this period. */
const PERIOD = 192;

/**
 * Predicts the next record from the one a period earlier. Comparing a text with the prediction is
 * faster than a cache look-up.
 */
export class RecordPredictor {
  readonly #records: (TextRecord | undefined)[] = [];
  #next = 0;

  get likeliest(): TextRecord | undefined {
    return this.#records[this.#next];
  }

  add(record: TextRecord): TextRecord {
    this.#records[this.#next] = record;
    this.#next = (this.#next + 1) % PERIOD;
    return record;
  }
}
