// Matches the `pattern` option, such as `ring {disk} => ({from}, {to})`. It is never turned into a
// regular expression, which could take seconds to compile. A placeholder ends where the text after
// it begins, so matching needs no backtracking.
import { badValue } from '../../../puzzle/puzzle-error.js';
import { fold, type NameSet } from '../name-set.js';
import { isWithinWord } from '../vocabulary.js';
import { endOfLiteral, literalOf, NO_MATCH } from './literal.js';

const LONGEST_PATTERN = 200;
const LONGEST_VALUE = 32;
const EXPECTED = `a line of up to ${LONGEST_PATTERN} characters with {to}, and {from} or {disk}, each once, such as "disk {disk}: {from} to {to}"`;

const PLACEHOLDER = /\{(from|to|disk|)\}/i;
const WORD_CHARACTER = /[\p{L}\p{M}\p{N}_\uFFFD]/u;

/** The empty role is that of `{}`, whose value is not used. */
type Role = 'disk' | 'from' | 'to' | '';

interface Placeholder {
  readonly role: Role;
  /** Whether it touches another placeholder, as in `{from}{to}`, and so matches one character. */
  readonly isOneCharacter: boolean;
  /** The literal that follows it. */
  readonly suffix: string;

  // The next two fields record failed attempts in the current text, so that no work is repeated and
  // the time stays linear.

  /**
   * The index at which the latest attempt reached this placeholder. Another attempt that reaches it
   * there would fail too.
   */
  reachedAt: number;
  /** The suffix is known not to occur before this index. */
  searchedTo: number;
}

export interface PatternMatch {
  readonly index: number;
  readonly text: string;
  readonly values: Partial<Record<Role, string>>;
}

export interface AllowedNames {
  /** The allowed peg names. If this is absent, any word is taken for a peg. */
  readonly pegs?: NameSet;
  /** The allowed disk names, besides numbers. */
  readonly disks: NameSet;
}

export class Pattern {
  readonly #prefix: string;
  readonly #placeholders: Placeholder[];

  constructor(pattern: string) {
    // The parts alternate between literal text and roles.
    const parts = pattern.trim().split(PLACEHOLDER);
    const literals = parts.filter((_, at) => at % 2 === 0).map(literalOf);
    const roles = parts.filter((_, at) => at % 2 === 1).map((role) => role.toLowerCase() as Role);
    if (!namesMove(roles) || pattern.length > LONGEST_PATTERN || /[\r\n]/.test(pattern)) {
      throw badValue('pattern', EXPECTED, pattern);
    }

    const last = roles.length - 1;
    this.#prefix = (literals[0] as string).trimStart();
    this.#placeholders = roles.map((role, at) => {
      const [before, after] = literals.slice(at, at + 2) as [string, string];
      const isOneCharacter = (at > 0 && before === '') || (at < last && after === '');
      const suffix = at === last ? after.trimEnd() : after;
      return { role, isOneCharacter, suffix, reachedAt: NO_MATCH, searchedTo: NO_MATCH };
    });
  }

  get placeholderCount(): number {
    return this.#placeholders.length;
  }

  matchesIn(text: string, names: AllowedNames): PatternMatch[] {
    const folded = fold(text);
    const matches: PatternMatch[] = [];
    for (const placeholder of this.#placeholders) {
      placeholder.reachedAt = placeholder.searchedTo = NO_MATCH;
    }
    for (let start = 0; start < text.length;) {
      const match = this.#matchAt(text, folded, start, names);
      if (match) matches.push(match);
      start += match?.text.length ?? 1;
    }
    return matches;
  }

  #matchAt(
    text: string,
    folded: string,
    start: number,
    names: AllowedNames,
  ): PatternMatch | undefined {
    let at = endOfLiteral(this.#prefix, folded, start);
    if (at === NO_MATCH || (at === start && !beginsValue(text, start))) return undefined;

    const values: PatternMatch['values'] = {};
    for (const placeholder of this.#placeholders) {
      if (placeholder.reachedAt === at) return undefined;
      placeholder.reachedAt = at;
      const end = this.#endOfValue(placeholder, folded, at, names);
      if (end === NO_MATCH) return undefined;
      if (placeholder.role) values[placeholder.role] = text.slice(at, end);
      at = endOfLiteral(placeholder.suffix, folded, end);
    }
    return { index: start, text: text.slice(start, at), values };
  }

  #endOfValue(
    placeholder: Placeholder,
    folded: string,
    start: number,
    names: AllowedNames,
  ): number {
    if (names.pegs && takesPegName(placeholder)) {
      return this.#endOfName(names.pegs, placeholder, folded, start) ?? NO_MATCH;
    }
    const isDisk = placeholder.role === 'disk';
    const endOfName = isDisk ? this.#endOfName(names.disks, placeholder, folded, start) : undefined;
    return endOfName ?? this.#endOfWord(placeholder, folded, start);
  }

  #endOfName(
    names: NameSet,
    placeholder: Placeholder,
    folded: string,
    start: number,
  ): number | undefined {
    return names.endOfName(folded, start, (end) => this.#mayEndAt(placeholder, folded, end));
  }

  /**
   * A word or a number ends at the placeholder's suffix. With no suffix, it ends at the end of the
   * word.
   */
  #endOfWord(placeholder: Placeholder, folded: string, start: number): number {
    const { role, isOneCharacter, suffix } = placeholder;
    let end = start;
    for (let length = 0; length < (isOneCharacter ? 1 : LONGEST_VALUE); length++) {
      const code = folded.codePointAt(end);
      if (code === undefined || !(role === 'disk' ? isDigit(code) : isWordCharacter(code))) break;
      end += code > 0xff_ff ? 2 : 1;
      if (suffix === '' || end <= placeholder.searchedTo) continue;
      if (this.#mayEndAt(placeholder, folded, end)) return end;
      placeholder.searchedTo = end;
    }
    return suffix === '' && end > start && this.#mayEndAt(placeholder, folded, end)
      ? end
      : NO_MATCH;
  }

  #mayEndAt(placeholder: Placeholder, folded: string, end: number): boolean {
    if (placeholder.suffix !== '') {
      return endOfLiteral(placeholder.suffix, folded, end) !== NO_MATCH;
    }
    if (placeholder !== this.#placeholders.at(-1) || !isWithinWord(folded, end)) return true;
    // A program that prints no line breaks runs a peg into the next move: `A to CMove disk 2`.
    return this.#prefix !== '' && endOfLiteral(this.#prefix, folded, end) !== NO_MATCH;
  }
}

function takesPegName({ role, isOneCharacter }: Placeholder): boolean {
  return !isOneCharacter && (role === 'from' || role === 'to');
}

function namesMove(roles: readonly Role[]): boolean {
  const named = roles.filter((role) => role !== '');
  return named.includes('to') && named.length > 1 && new Set(named).size === named.length;
}

/** A value does not begin within a word, though a prompt may run into it: `How many disksA->C` */
function beginsValue(text: string, at: number): boolean {
  return !isWithinWord(text, at) || /\p{Ll}\p{Lu}/u.test(text.slice(at - 1, at + 1));
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** A cache by code point: 1 for a word character, -1 for any other, and 0 if not yet known. */
const wordCharacters = new Int8Array(0x11_00_00);

function isWordCharacter(code: number): boolean {
  return (wordCharacters[code] ||= WORD_CHARACTER.test(String.fromCodePoint(code)) ? 1 : -1) > 0;
}
