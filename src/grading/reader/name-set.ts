// Finds names in text by look-up. A regular expression that is built from a caller's names could
// take seconds to compile, and would be compiled again for every request.
import { isWithinWord, MASKED_NAME } from './vocabulary.js';

/** Converts to lower case, and any whitespace to a plain space. Each character keeps its index. */
export function fold(text: string): string {
  // İ is the only letter whose lower case is longer than itself.
  return text
    .replace(/[^\S ]/g, ' ')
    .replaceAll('İ', 'i')
    .toLowerCase();
}

export class NameSet {
  readonly #names: ReadonlySet<string>;
  /** The lengths of the names that begin with each character code, longest first. */
  readonly #lengths = new Map<number, number[]>();

  constructor(names: readonly string[]) {
    this.#names = new Set(names.map(fold));
    for (const name of [...this.#names].sort((one, other) => other.length - one.length)) {
      const lengths = this.#lengths.get(name.charCodeAt(0)) ?? [];
      if (lengths.at(-1) !== name.length) lengths.push(name.length);
      this.#lengths.set(name.charCodeAt(0), lengths);
    }
  }

  /** The end of the longest name at `start` of a folded text that `mayEndAt` accepts. */
  endOfName(folded: string, start: number, mayEndAt: (end: number) => boolean): number | undefined {
    const lengths = this.#lengths.get(folded.charCodeAt(start));
    if (!lengths) return undefined;
    for (const length of lengths) {
      const end = start + length;
      if (end > folded.length) continue;
      if (this.#names.has(folded.slice(start, end)) && mayEndAt(end)) return end;
    }
    return undefined;
  }

  /**
   * Covers each name that stands as a whole word with a mask of the same length, so that a fixed
   * expression can match any name as `MASKED_NAME.pattern`.
   */
  mask(text: string): string {
    if (this.#names.size === 0) return text;
    const folded = fold(text);
    const endsWord = (end: number): boolean => !isWithinWord(text, end);
    let masked = '';
    for (let start = 0; start < text.length; start++) {
      const end = this.endOfName(folded, start, endsWord);
      if (end === undefined || isWithinWord(text, start)) continue;
      masked += text.slice(masked.length, start);
      masked += MASKED_NAME.first.padEnd(end - start, MASKED_NAME.rest);
      start = end - 1;
    }
    return masked + text.slice(masked.length);
  }
}
