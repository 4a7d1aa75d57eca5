import { OPENING_LENGTH, type Outcome, type Reader } from '../reader.js';

/** As much of a string's inside as can be decoded by itself. */
// oxlint-disable-next-line no-control-regex
const INSIDE = /^(?:[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/;
const CUT_ESCAPE = /^(?:\\(?:u[\da-f]{0,3})?)?$/i;
const CLOSING = /^"\s*$/;

type State = 'undecided' | 'text' | 'string' | 'broken';

/** Hands on the text of a body that is one JSON string, and any other body as it is. */
export class JsonStringReader implements Reader {
  readonly #next: Reader;
  #state: State = 'undecided';
  #held = '';

  constructor(next: Reader) {
    this.#next = next;
  }

  get isDecided(): boolean {
    return this.#state === 'broken' || this.#next.isDecided;
  }

  write(piece: string): void {
    if (this.#state === 'text') return this.#next.write(piece);
    this.#held += piece;
    if (this.#state === 'undecided') this.#decide(false);
    else if (this.#state === 'string') this.#decode();
  }

  end(): Outcome {
    if (this.#state === 'undecided') this.#decide(true);
    const isBroken = this.#state === 'broken' && !this.#next.isDecided;
    this.#next.write('\n');
    const outcome = this.#next.end();
    if (!isBroken) return outcome;
    const detail =
      'The body begins as one JSON string, but does not go on as one. Send the text itself.';
    return { ...outcome, refusal: { line: 1, detail } };
  }

  /** A quoted move or header begins the same way, but more text follows its closing quote. */
  #decide(isEnd: boolean): void {
    const opening = this.#held.slice(0, OPENING_LENGTH).trimStart();
    const rest = opening.slice(1).replace(INSIDE, '');
    const isClosed = CLOSING.test(rest);
    const mayBeString = opening.startsWith('"') && (isClosed || CUT_ESCAPE.test(rest));
    const isLong = this.#held.length >= OPENING_LENGTH;
    if ((mayBeString || opening === '') && !isLong && !isEnd) return;

    if (mayBeString && (isLong || isClosed)) {
      this.#state = 'string';
      this.#held = this.#held.trimStart().slice(1);
      this.#decode();
    } else {
      this.#state = 'text';
      this.#next.write(this.#held);
      this.#held = '';
    }
  }

  #decode(): void {
    const [inside = ''] = INSIDE.exec(this.#held) ?? [];
    this.#next.write(JSON.parse(`"${inside}"`) as string);
    const rest = this.#held.slice(inside.length);
    this.#held = CLOSING.test(rest) ? '"' : rest;
    if (this.#held !== '"' && !CUT_ESCAPE.test(rest)) this.#state = 'broken';
  }
}
