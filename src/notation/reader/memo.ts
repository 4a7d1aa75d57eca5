const MOST_ENTRIES = 256;
const LONGEST_TEXT = 160;

/** What some short texts were read as. A disk has few moves, so a long list repeats a few dozen texts. */
export class Memo<Value> {
  readonly #values = new Map<string, Value>();

  get(text: string): Value | undefined {
    return this.#values.get(text);
  }

  set(text: string, value: Value): void {
    if (this.#values.size === MOST_ENTRIES || text.length > LONGEST_TEXT) return;
    // A slice would keep its whole piece of the body in memory, so the key is a copy.
    this.#values.set(text.split('').join(''), value);
  }
}
