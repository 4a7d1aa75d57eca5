/** As much of a string's inside as can be decoded by itself. */
// oxlint-disable-next-line no-control-regex
const INSIDE = /^(?:[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/;
const CUT_ESCAPE = /^(?:\\(?:u[\da-f]{0,3})?)?$/i;
const CLOSING = /^"\s*$/;

/** A body that is still within its first string after this long is taken for one. */
const LONGEST_DOUBT = 8192;

/** Passes on the text within a body that is one JSON string, and any other body as it is. */
export class JsonString {
  #state: 'undecided' | 'text' | 'string' | 'broken' = 'undecided';
  #held = '';

  /** The body began as a string, and did not go on as one. */
  get isBroken(): boolean {
    return this.#state === 'broken';
  }

  unwrap(piece: string, isLast: boolean): string {
    if (this.#state === 'text') return piece;
    if (this.#state === 'broken') return '';
    this.#held += piece;
    return this.#state === 'string' ? this.#decode() : this.#decide(isLast);
  }

  /** A quoted move such as `"AB"` begins the same way, but more text follows its closing quote. */
  #decide(isLast: boolean): string {
    const opening = this.#held.slice(0, LONGEST_DOUBT).trimStart();
    const rest = opening.slice(1).replace(INSIDE, '');
    const isClosed = CLOSING.test(rest);
    const mayBeString = opening.startsWith('"') && (isClosed || CUT_ESCAPE.test(rest));
    const isLong = this.#held.length >= LONGEST_DOUBT;
    if ((mayBeString || opening === '') && !isLong && !isLast) return '';

    this.#state = mayBeString && (isLong || isClosed) ? 'string' : 'text';
    if (this.#state === 'text') return this.#held;
    this.#held = this.#held.trimStart().slice(1);
    return this.#decode();
  }

  #decode(): string {
    const [inside = ''] = INSIDE.exec(this.#held) ?? [];
    const rest = this.#held.slice(inside.length);
    this.#held = CLOSING.test(rest) ? '"' : rest;
    if (this.#held !== '"' && !CUT_ESCAPE.test(rest)) this.#state = 'broken';
    return JSON.parse(`"${inside}"`) as string;
  }
}
