/** Matches the longest part of a JSON string's contents that ends in no partial escape. */
// oxlint-disable-next-line no-control-regex
const INSIDE = /^(?:[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/;
const CUT_ESCAPE = /^(?:\\(?:u[\da-f]{0,3})?)?$/i;
const CLOSING = /^"\s*$/;

/**
 * A body whose first string is still open after this many characters is taken to be one JSON
 * string.
 */
const MAX_UNDECIDED_LENGTH = 8192;

/** Decodes a body that is a single JSON string, and passes any other body on unchanged. */
export class JsonString {
  #state: 'undecided' | 'text' | 'string' | 'broken' = 'undecided';
  #held = '';

  /** Whether the body began as a JSON string but is not a valid one. */
  get isBroken(): boolean {
    return this.#state === 'broken';
  }

  unwrap(piece: string, isLast: boolean): string {
    if (this.#state === 'text') return piece;
    if (this.#state === 'broken') return '';
    this.#held += piece;
    return this.#state === 'string' ? this.#decode() : this.#decide(isLast);
  }

  /**
   * Decides whether the body is one string. A quoted move such as `"AB"` begins the same way, but
   * more text follows it.
   */
  #decide(isLast: boolean): string {
    const start = this.#held.slice(0, MAX_UNDECIDED_LENGTH).trimStart();
    const rest = start.slice(1).replace(INSIDE, '');
    const isClosed = CLOSING.test(rest);
    const mayBeString = start.startsWith('"') && (isClosed || CUT_ESCAPE.test(rest));
    const isLong = this.#held.length >= MAX_UNDECIDED_LENGTH;
    if ((mayBeString || start === '') && !isLong && !isLast) return '';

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
