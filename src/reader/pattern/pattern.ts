// The `pattern` option, such as `ring {disk} => ({from}, {to})`. A blank ends where the text after it
// begins, so there is one way to match, and that takes linear time whatever the pattern is.
import { badValue } from '../../puzzle/puzzle-error.js';
import { escaped, WITHIN_WORD } from '../vocabulary.js';

const LONGEST_PATTERN = 200;
const EXPECTED = `a line of up to ${LONGEST_PATTERN} characters with {to}, and {from} or {disk}, each once, such as "disk {disk}: {from} to {to}"`;

const BLANK = /(\{(?:from|to|disk)?\})/i;
const CHARACTER = String.raw`[\p{L}\p{M}\p{N}_\uFFFD]`;
const MID_WORD = new RegExp(WITHIN_WORD, 'uy');

export class Pattern {
  readonly #expression: RegExp;
  readonly #beginsWithBlank: boolean;

  /** @param name A regular expression for a peg's name. Without one, any word is taken for it. */
  constructor(pattern: string, name?: string) {
    // Literal text and blanks take turns.
    const parts = pattern.trim().split(BLANK);
    const roles = parts.map((part, at) => (at % 2 === 1 ? part.slice(1, -1).toLowerCase() : ''));
    const named = roles.filter(Boolean);
    const isWhole =
      named.includes('to') && named.length > 1 && new Set(named).size === named.length;
    if (!isWhole || pattern.length > LONGEST_PATTERN || /[\r\n]/.test(pattern))
      throw badValue('pattern', EXPECTED, pattern);

    const last = parts.length - 1;
    const sources = roles.map((role, at) => {
      if (at % 2 === 0) return literalOf(parts[at]);
      const touches = (at > 1 && !parts[at - 1]) || (at < last - 1 && !parts[at + 1]);
      const character = role === 'disk' ? String.raw`\d` : CHARACTER;
      const word = `${character}(?:(?!${literalOf(parts[at + 1]) || '$'})${character}){0,31}`;
      const value = touches ? character : (role === 'from' || role === 'to') && name ? name : word;
      return role ? `(?<${role}>${value})` : value;
    });
    // A program that forgets its line ends runs a peg into the next move: `A to CMove disk 2`
    const end = parts[last] ? '' : `(?:(?!${WITHIN_WORD})|(?=${sources[0] || '$'}))`;
    this.#expression = new RegExp(sources.join('') + end, 'giu');
    this.#beginsWithBlank = !parts[0];
  }

  /** A first blank takes no part of a word, though a prompt may run into it: `How many disksA->C` */
  matchesIn(text: string): RegExpExecArray[] {
    const [expression, matches] = [this.#expression, [] as RegExpExecArray[]];
    for (let match = expression.exec(text); match; match = expression.exec(text)) {
      const at = (MID_WORD.lastIndex = match.index);
      const isInWord = MID_WORD.test(text) && !/\p{Ll}\p{Lu}/u.test(text.slice(at - 1, at + 1));
      if (this.#beginsWithBlank && isInWord) expression.lastIndex = at + 1;
      else matches.push(match);
    }
    return matches;
  }
}

/** A space may have any width. Beside punctuation it may have none, so `A - C` matches `A-C`. */
function literalOf(text = ''): string {
  return escaped(text).replace(/\s+/g, (space, at: number, whole: string) => {
    const neighbours = whole.charAt(at - 1) + whole.charAt(at + space.length);
    return /[^\p{L}\p{N}]/u.test(neighbours) ? String.raw`\s*` : String.raw`\s+`;
  });
}
