// Turns lexemes into a record's tokens and words. Each token gets its label from the words around
// it.
import type { Token, Label } from './record.js';
import type { Lexeme } from './lexemes.js';

const SIGNS = { letter: '@', name: '@', number: '#', disk: '#' };
const NUMBER_LABELS: Label[] = ['disk', 'step', 'count'];

const STARTS_REMARK = /^(?:to|so|because|since|which|\w+ing)$/; // A to C, freeing disk 2

/** A record with more tokens than this is not a move. */
export const MAX_TOKENS = 12;

export class Phrase {
  readonly tokens: Token[] = [];
  readonly words: string[] = [];
  /** The words, with `#` or `@` in place of each token. */
  readonly parts: string[] = [];
  isKnown = true;
  /** Whether it has a verb, or says "disk" or "from". */
  isSentence = false;
  hasMoveInRemark = false;

  readonly #diskNames: ReadonlySet<string>;
  #isKnownSincePrompt = true;
  #hasDestination = false;

  // The label for the next token, from the words since the last one.
  #label: Label = '';
  #isPeg = false;
  #isDisk = false;
  #wordsSinceToken = 0;

  /** @param lastLetter The last peg letter that a pair such as `AC` may have. */
  constructor(lexemes: readonly Lexeme[], lastLetter: string, diskNames: ReadonlySet<string>) {
    this.#diskNames = diskNames;
    // If the pegs are capitals, a lower-case letter is a word, like the Spanish "a" in `de A a C`.
    const hasCapitals = lexemes.filter(isCapitalOrName).length > 1;
    for (let index = 0; index < lexemes.length; index++) {
      const lexeme = lexemes[index] as Lexeme;
      const { kind, text } = lexeme;
      if (this.tokens.length > MAX_TOKENS) break;
      if (this.#startsRemark(lexemes, index)) {
        this.hasMoveInRemark = lexemes.slice(index + 1).some(introducesDestination);
        break;
      }
      if (isWholeTower(lexemes, index)) {
        this.#addWord({ ...lexeme, kind: 'word' });
        continue;
      }
      if (kind === 'peg' || lexeme.isPrefixed) this.#isPeg = true;

      if (kind === 'number' || kind === 'disk') this.#addNumber(lexemes, index);
      else if (this.#isNamedDisk(lexemes, index)) this.#addNamedDisk(text);
      else if (kind === 'letter' && !(lexeme.isLowerCase && hasCapitals)) {
        this.#addToken(kind, text);
      } else if (kind === 'name' && !introducesValue(lexemes, index)) this.#addToken(kind, text);
      else if (isPair(lexeme, lexemes, lastLetter)) {
        for (const letter of text.toUpperCase()) this.#addToken('letter', letter);
      } else if (kind === 'name' && !lexeme.label && lexemes[index + 1]?.text === ':') {
        this.#addWord({ ...lexeme, kind: 'word' });
      } else if (lexeme.label || kind === 'word' || kind === 'verb' || kind === 'letter') {
        this.#addWord(lexeme);
      }
    }
    if (diskNames.size > 0) this.#labelLeadingDisk();
  }

  has(label: Label): boolean {
    return this.tokens.some((token) => token.label === label);
  }

  /**
   * Whether this is a name from `diskNames` beside the word for a disk, as in `disk A` or
   * `the red disk`.
   */
  #isNamedDisk(lexemes: readonly Lexeme[], index: number): boolean {
    const isBesideWord = this.#label === 'disk' || lexemes[index + 1]?.label === 'disk';
    const { text } = lexemes[index] as Lexeme;
    return isBesideWord && this.#diskNames.has(text.toLowerCase()) && !this.has('disk');
  }

  #addNamedDisk(value: string): void {
    this.tokens.push({ kind: 'name', value, label: 'disk', isPeg: false });
    this.parts.push('#');
    this.#label = '';
    this.#wordsSinceToken = 0;
  }

  /** In `(A left right)` and `red to B`, the first value is the disk if `diskNames` has it. */
  #labelLeadingDisk(): void {
    const [first, ...rest] = this.tokens.filter(({ label }) => label !== 'step');
    if (!first || first.kind === 'number' || this.has('disk')) return;
    const mayBeDisk = rest.length > 1 ? first.label === '' : first.value.length > 1;
    if (mayBeDisk && this.#diskNames.has(first.value.toLowerCase())) first.label = 'disk';
  }

  #addWord({ kind, text, label = '' }: Lexeme): void {
    // A second disk, as in "put disk 1 on disk 2", stands for the peg that it is on.
    this.#isDisk = label === 'disk' && this.has('disk');
    if (this.#isDisk) return;
    const word = text.toLowerCase();
    this.#label = label;
    this.words.push(word);
    this.parts.push(word);
    this.#wordsSinceToken++;
    if (kind === 'verb' || label === 'disk' || (label === 'from' && kind !== 'arrow')) {
      this.isSentence = true;
    }
    if (kind === 'word' || kind === 'letter') this.isKnown = this.#isKnownSincePrompt = false;
  }

  #addNumber(lexemes: readonly Lexeme[], index: number): void {
    const { kind, text } = lexemes[index] as Lexeme;
    const next = lexemes[index + 1];
    // A number such as `3.`, `3)` or `(3)` at the start of a line numbers the move.
    const isMarker = (next?.text === '.' || next?.text === ')') && this.parts.length === 0;
    if (isMarker) this.#label = 'step';
    if (next?.label === 'count' && !this.#label) this.#label = 'count';
    const isDisk = kind === 'disk' || this.#isDisk;
    if (isDisk && !this.has('disk')) this.#label = 'disk';
    this.#addToken(isDisk && this.#label !== 'disk' ? 'disk' : 'number', text);
  }

  #addToken(kind: Token['kind'], value: string): void {
    const label = kind !== 'number' && NUMBER_LABELS.includes(this.#label) ? '' : this.#label;
    const token = { kind, value, label, isPeg: this.#isPeg };
    const before = this.tokens.at(-1);
    if (before && this.#wordsSinceToken === 1) this.#labelOtherEnd(before, token);
    this.tokens.push(token);
    this.#hasDestination ||= label === 'to' || before?.label === 'to';
    this.parts.push(SIGNS[kind]);
    this.#label = '';
    this.#isPeg = this.#isDisk = false;
    this.#wordsSinceToken = 0;
  }

  /**
   * Labels the token before a "to" or an arrow. In "A to C" it is the source peg, and in "1 to C"
   * or "1 to peg 3" it is the disk.
   */
  #labelOtherEnd(before: Token, token: Token): void {
    if (this.words.at(-1) === '<-') before.label ||= 'to';
    // In "No. 1 disk: 1 -> 3", the disk's number came first.
    const hadNumber = before.label === 'disk' && this.tokens.at(-2)?.label === '';
    if (hadNumber && this.parts.slice(-4).join(' ') === '# disk # ->') before.label = '';
    if (token.label !== 'to' || this.has('from') || (before.label && before.label !== 'to')) return;
    const isBareNumber = before.kind === 'number' && !before.isPeg;
    const isDisk = isBareNumber && (token.kind !== 'number' || token.isPeg) && !this.has('disk');
    before.label = isDisk ? 'disk' : 'from';
  }

  /**
   * Whether the move is complete, and a remark starts here. After `from A to C`, that is
   * punctuation, a reason such as `to free it`, or a board such as `2 1`. `(disk 1)` is still part
   * of the move.
   */
  #startsRemark(lexemes: readonly Lexeme[], index: number): boolean {
    const { kind, text, label } = lexemes[index] as Lexeme;
    if (!this.#hasDestination) {
      if (text === ':' || text === '?') this.#isKnownSincePrompt = true;
      return false;
    }
    if (!this.#isKnownSincePrompt || !(this.has('from') || this.has('disk'))) return false;
    if (kind === 'number') {
      return this.#wordsSinceToken === 0 && !this.#isPeg && lexemes[index + 1]?.kind === 'number';
    }
    if (kind !== 'mark') {
      return (
        this.isSentence &&
        this.has('from') &&
        label !== 'via' &&
        (STARTS_REMARK.test(text) || isLastWord(lexemes, index))
      );
    }

    const rest = lexemes.slice(index, index + 9).filter((lexeme) => /^[^(,:|=#]/.test(lexeme.text));
    if (rest[0]?.label === 'from' && !this.has('from')) return false;
    const [number, after] = rest[0]?.label === 'disk' ? rest.slice(1) : rest;
    return this.has('disk') || number?.kind !== 'number' || (!!after && after.kind !== 'mark');
  }
}

/** In `Move the tower from A to C`, "tower" is what moves, and is no peg. */
function isWholeTower(lexemes: readonly Lexeme[], index: number): boolean {
  const before = lexemes[index - 1];
  const next = lexemes[index + 1];
  if (lexemes[index]?.text !== 'tower' || before?.kind === 'name' || isValue(before)) return false;
  return next?.text === 'from' || next?.kind === 'verb';
}

/** Whether this is a single trailing word, like "done" in `Move disk 1 from B to C done`. */
function isLastWord(lexemes: readonly Lexeme[], index: number): boolean {
  return (
    lexemes[index]?.kind === 'word' && lexemes.slice(index + 1).every(({ kind }) => kind === 'mark')
  );
}

function isValue(lexeme: Lexeme | undefined): boolean {
  return lexeme?.kind === 'number' || (lexeme?.kind === 'letter' && !lexeme.isLowerCase);
}

function introducesDestination({ label }: Lexeme, at: number, lexemes: Lexeme[]): boolean {
  return label === 'to' && lexemes.slice(at + 1, at + 3).some(isValue);
}

function isCapitalOrName({ kind, isLowerCase }: Lexeme): boolean {
  return kind === 'name' || (kind === 'letter' && !isLowerCase);
}

/**
 * Whether a word that can name a peg is used as a label instead, as in `source: A` and "the middle
 * disk".
 */
function introducesValue(lexemes: readonly Lexeme[], index: number): boolean {
  const next = lexemes[index + (lexemes[index + 1]?.kind === 'peg' ? 2 : 1)];
  if (!next) return false;
  const before = lexemes[index - 1];
  const isLabel =
    before?.label && before.kind !== 'name'
      ? isValue(next) || next.kind === 'letter' || next.kind === 'name'
      : isValue(next) && before?.kind !== 'name';
  return isLabel || next.text === ':' || next.text === '=' || next.label === 'disk';
}

/**
 * Whether two letters are two pegs. `AC` is, if the line names no other peg, and `ac` is, if the
 * line has no other word.
 */
function isPair(lexeme: Lexeme, lexemes: readonly Lexeme[], lastLetter: string): boolean {
  const { kind, text, isLowerCase } = lexeme;
  if (kind !== 'word' || text.length !== 2 || text.charAt(0) > lastLetter) return false;
  // Only the text after any prompt is considered.
  const start = lexemes.findLastIndex((each) => each.text === ':' || each.text === '?');
  const isInTheWay = (other: Lexeme, at: number): boolean =>
    other !== lexeme &&
    at > start &&
    (isCapitalOrName(other) ||
      (other.kind === 'word' && (isLowerCase || at === lexemes.length - 1)));
  return (
    text.charAt(1) <= lastLetter && lexemes.indexOf(lexeme) > start && !lexemes.some(isInTheWay)
  );
}
