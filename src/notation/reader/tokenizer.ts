// Text to tokens, a piece at a time. It holds no more than the current piece, and gives the same
// tokens wherever the pieces are cut.
import { BLANK, CLASSES, DIGIT, LETTER, LINE_END, QUOTE } from './characters.js';
import {
  COMMENT_ENDS,
  COMMENT_STARTS,
  CONTRACTION,
  DIGITS,
  HASHES,
  NEWLINE,
  OPEN_QUOTE,
  PATTERNS,
  QUOTED_SINGLES,
  SINGLES,
  UNDECODABLE,
  ZERO_FRACTION,
} from './symbols.js';
import { knownWord, nextNode, ROOT, type Kind, type Token } from './vocabulary.js';

/** A token waits until this much of its line has arrived, and this much before it is kept. */
const CONTEXT = 64;
const LONGEST_WORD = 32;

/** After these, as in `disk #1`, a `#` is a number sign. */
const NUMBERED: readonly Kind[] = ['step', 'disk', 'verb', 'filler'];

export class Tokenizer {
  /** The line of the last token that was not a line end, from 1. */
  line = 1;

  #text = '';
  #at = 0;
  #limit = 0;
  #tokenStart = 0;
  #lineStart = 0;
  #linesEnded = 0;
  #endOfLastLine = '';
  #previous: Kind = 'newline';
  #isProse = false;
  #isQuoted = false;
  #comment: keyof typeof COMMENT_ENDS | undefined;

  /** In prose, quotes and comment marks are ordinary text. */
  set isProse(isProse: boolean) {
    this.#isProse = isProse;
    this.#isQuoted = false;
  }

  /** An open block comment would hide the rest of the list in silence. */
  get isInComment(): boolean {
    return this.#comment !== undefined;
  }

  /** Whether the last token ends a longer name, as `moves` ends `legal_moves`. */
  get isSuffix(): boolean {
    return (
      this.#text[this.#tokenStart - 1] === '_' && this.#classAt(this.#tokenStart - 2) === LETTER
    );
  }

  /** The last piece must end with a line end. */
  feed(piece: string): void {
    const dropped = Math.max(0, this.#at - CONTEXT);
    // `join` makes a flat string, which is much quicker to index than the rope that `+` makes.
    const text = [this.#text.slice(dropped), piece].join('');
    this.#text = text;
    this.#at -= dropped;
    this.#lineStart -= dropped;
    this.#limit = text.length;
    while (
      this.#limit > text.length - CONTEXT &&
      this.#limit > 0 &&
      this.#classAt(this.#limit - 1) !== LINE_END
    ) {
      this.#limit--;
    }
  }

  /** The next token, or undefined until more text is fed. */
  next(): Token | undefined {
    while (this.#at < this.#limit) {
      this.#tokenStart = this.#at;
      const token = this.#comment ? this.#skipComment(COMMENT_ENDS[this.#comment]) : this.#scan();
      if (!token) continue;
      if (token !== NEWLINE) this.line = this.#linesEnded + 1;
      this.#previous = token.kind;
      return token;
    }
    return undefined;
  }

  /** A short piece of `line`, around the last token. */
  excerpt(): string {
    if (this.#previous === 'newline') return this.#endOfLastLine.trim();
    const start = Math.max(this.#lineStart, this.#tokenStart - 30);
    return this.#text
      .slice(start, start + 60)
      .replace(/[\r\n].*/s, '')
      .trim();
  }

  #classAt(index: number): number | undefined {
    return CLASSES[this.#text.charCodeAt(index)];
  }

  /** Advances by a token, or by something that is none. */
  #scan(): Token | undefined {
    const code = this.#text.charCodeAt(this.#at);
    switch (CLASSES[code]) {
      case BLANK:
        this.#at++;
        return undefined;
      case QUOTE:
        this.#at++;
        this.#isQuoted = !this.#isQuoted && !this.#isProse;
        return undefined;
      case LETTER:
        return this.#scanWord();
      case DIGIT:
        return this.#scanNumber();
      case LINE_END:
        if (!this.#isQuoted) return this.#endLine();
        this.#isQuoted = false;
        return OPEN_QUOTE;
    }
    const single = code < 128 ? (this.#isQuoted ? QUOTED_SINGLES : SINGLES)[code] : undefined;
    if (!single) return this.#scanContextual();
    this.#at++;
    return single;
  }

  #scanWord(): Token {
    const text = this.#text;
    const start = this.#at;
    let end = start;
    let node = ROOT;
    for (let code = text.charCodeAt(end); CLASSES[code] === LETTER && end - start < LONGEST_WORD;) {
      node = nextNode(node, code);
      code = text.charCodeAt(++end);
    }
    this.#at = end;
    const known = knownWord(node);
    const isContracted =
      known?.kind === 'letter' &&
      (text[end] === "'" || text[end] === '’') &&
      this.#skip(CONTRACTION);
    return known && !isContracted ? known : { kind: 'word', text: text.slice(start, this.#at) };
  }

  #scanNumber(): Token | undefined {
    const text = this.#text;
    const start = this.#at;
    let end = start + 1;
    while (this.#classAt(end) === DIGIT && end - start < LONGEST_WORD) end++;
    this.#at = end;
    if (text[end] === '.') this.#skip(ZERO_FRACTION);
    if (end - start === 1) return DIGITS[text.charCodeAt(start) - 48];
    return { kind: end - start < LONGEST_WORD ? 'number' : 'other', text: text.slice(start, end) };
  }

  #endLine(): Token | undefined {
    const text = this.#text;
    const at = this.#at++;
    if (this.#previous !== 'newline')
      this.#endOfLastLine = text.slice(Math.max(this.#lineStart, at - 60), at);
    this.#lineStart = at + 1;
    if (text[at] === '\n' && text[at - 1] === '\r') return undefined;
    this.#linesEnded++;
    if (this.#comment === 'line') this.#comment = undefined;
    return NEWLINE;
  }

  #scanContextual(): Token | undefined {
    const start = this.#at;
    const kind = this.#scanHash() ?? this.#scanCommentMark() ?? this.#scanPattern();
    return kind === 'blank' ? undefined : { kind, text: this.#text.slice(start, this.#at) };
  }

  /** A `#` that opens no comment. */
  #scanHash(): Kind | undefined {
    if (this.#text[this.#at] !== '#') return undefined;
    if (this.#skip(HASHES.spreadsheetError)) return 'other';
    const isNumberSign =
      (this.#previous === 'newline' && this.#skip(HASHES.lineOpening)) ||
      this.#skip(HASHES.laterColumn) ||
      (NUMBERED.includes(this.#previous) && this.#skip(HASHES.numberSign)) ||
      (this.#isQuoted && this.#skip(HASHES.any));
    return isNumberSign ? 'numbering' : undefined;
  }

  #scanCommentMark(): 'blank' | undefined {
    if (this.#isProse || this.#isQuoted) return undefined;
    if (this.#skip(COMMENT_STARTS.line)) this.#comment = 'line';
    else if (this.#skip(COMMENT_STARTS.block)) this.#comment = 'block';
    return this.#comment && 'blank';
  }

  #scanPattern(): Kind | 'blank' {
    return PATTERNS.find(([, pattern]) => this.#skip(pattern))?.[0] ?? 'other';
  }

  #skipComment(ending: RegExp): Token | undefined {
    ending.lastIndex = this.#at;
    const match = ending.exec(this.#text);
    this.#at = this.#tokenStart = Math.min(match?.index ?? Infinity, this.#limit);
    if (!match || this.#at === this.#limit) return undefined;
    if (this.#classAt(this.#at) === LINE_END) return this.#endLine();
    this.#at += match[0].length;
    if (match[0] !== '*/') return UNDECODABLE;
    this.#comment = undefined;
    return undefined;
  }

  #skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    const isMatch = pattern.test(this.#text);
    if (isMatch) this.#at = pattern.lastIndex;
    return isMatch;
  }
}
