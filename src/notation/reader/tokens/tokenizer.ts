// Text to tokens, a piece at a time. It gives the same tokens wherever the pieces are cut.
import { excerptAround, type Excerpt } from '../excerpt.js';
import { BLANK, CLASSES, DIGIT, LETTER, LINE_END, QUOTE } from './characters.js';
import { Cursor } from './cursor.js';
import {
  ACCENTED_ENDING,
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
import type { Kind, Token } from './token.js';
import { isPair, knownWord, nextNode, ROOT } from './vocabulary.js';

const LONGEST_WORD = 32;

/** A later letter before a digit begins a name, such as `T1`. */
const LAST_PEG = 'H';

/** After these, as in `disk #1`, a `#` is a number sign. */
const NUMBERED: readonly Kind[] = ['step', 'disk', 'verb', 'filler'];

/** In prose, quotes and comment marks are ordinary text. */
type Mode = 'prose' | 'list' | 'quotation' | 'line-comment' | 'block-comment';

export class Tokenizer {
  readonly cursor = new Cursor();
  mode: Mode = 'list';

  readonly #pegs: number;
  readonly #names: RegExp | undefined;
  #endedLine = '';
  #tokenStart = 0;
  #previous: Kind = 'newline';

  /** `names` is a sticky pattern of the words that are pegs, where letters are not all. */
  constructor(pegs: number, names?: RegExp) {
    this.#pegs = pegs;
    this.#names = names;
  }

  /** The line of the last token, from 1. A newline belongs to the line that it ends. */
  get line(): number {
    return this.cursor.linesEnded + (this.#previous === 'newline' ? 0 : 1);
  }

  /** The text of that line, through the last token. */
  get lineText(): string {
    return this.#previous === 'newline' ? this.#endedLine : this.cursor.lineBehind();
  }

  /** The next few words of that line, from the last token on. */
  get textAhead(): string {
    return this.cursor.lineAhead(this.#tokenStart);
  }

  /** Whether the last token ends a longer name, as `moves` ends `legal_moves`. */
  get isSuffix(): boolean {
    const { cursor } = this;
    const start = this.#tokenStart;
    return cursor.text[start - 1] === '_' && cursor.classAt(start - 2) === LETTER;
  }

  /** The next token, or undefined until the cursor is fed more. */
  next(): Token | undefined {
    while (this.cursor.hasMore) {
      this.#tokenStart = this.cursor.at;
      const token = this.#scan();
      if (!token) continue;
      this.#previous = token.kind;
      return token;
    }
    return undefined;
  }

  /** A short piece of `line`, around the last token. */
  excerpt(): Excerpt {
    const { cursor, line, lineText } = this;
    if (this.#previous === 'newline') return { line, text: excerptAround(lineText, '') };
    const before = lineText.slice(0, lineText.length - (cursor.at - this.#tokenStart));
    return { line, text: excerptAround(before, this.textAhead) };
  }

  /** Advances by a token, or by something that is none. */
  #scan(): Token | undefined {
    const { cursor, mode } = this;
    if (mode === 'line-comment' || mode === 'block-comment') return this.#skipComment(mode);
    if (this.#names && cursor.skip(this.#names)) return this.#scanned('peg');

    const code = cursor.text.charCodeAt(cursor.at);
    switch (CLASSES[code]) {
      case BLANK:
        cursor.at++;
        return undefined;
      case QUOTE:
        cursor.at++;
        if (mode !== 'prose') this.mode = mode === 'list' ? 'quotation' : 'list';
        return undefined;
      case LETTER:
        return this.#scanWord();
      case DIGIT:
        return this.#scanNumber();
      case LINE_END:
        if (mode !== 'quotation') return this.#endLine();
        this.mode = 'list';
        return OPEN_QUOTE;
    }
    const single = code < 128 ? (mode === 'quotation' ? QUOTED_SINGLES : SINGLES)[code] : undefined;
    if (single) {
      cursor.at++;
      return single;
    }
    const kind = this.#scanHash() ?? this.#scanCommentMark() ?? this.#scanPattern();
    return kind === 'blank' ? undefined : this.#scanned(kind);
  }

  #scanned(kind: Kind): Token {
    return { kind, text: this.cursor.text.slice(this.#tokenStart, this.cursor.at) };
  }

  #scanWord(): Token {
    const { cursor } = this;
    const { text, at: start } = cursor;
    let end = start;
    let node = ROOT;
    let code = text.charCodeAt(end);
    while (CLASSES[code] === LETTER && end - start < LONGEST_WORD) {
      node = nextNode(node, code);
      code = text.charCodeAt(++end);
    }
    cursor.at = end;

    if (code > 127 && cursor.skip(ACCENTED_ENDING)) return this.#scanned('other');
    const known = knownWord(node);
    const hasApostrophe = text[end] === "'" || text[end] === '’';
    const isUnknown =
      !known ||
      (known.kind === 'peg' && hasApostrophe && cursor.skip(CONTRACTION)) ||
      (known.kind === 'peg' && CLASSES[code] === DIGIT && known.text > LAST_PEG) ||
      (known.kind === 'pair' && !isPair(text.slice(start, end), this.#pegs));
    return isUnknown ? this.#scanned('word') : known;
  }

  #scanNumber(): Token | undefined {
    const { cursor } = this;
    const { text, at: start } = cursor;
    let end = start + 1;
    while (cursor.classAt(end) === DIGIT && end - start < LONGEST_WORD) end++;
    cursor.at = end;
    if (text[end] === '.') cursor.skip(ZERO_FRACTION);
    if (end - start === 1) return DIGITS[text.charCodeAt(start) - 48];
    return { kind: end - start < LONGEST_WORD ? 'number' : 'other', text: text.slice(start, end) };
  }

  #endLine(): Token | undefined {
    const line = this.cursor.lineBehind();
    if (!this.cursor.skipLineEnd()) return undefined;
    this.#endedLine = line;
    if (this.mode === 'line-comment') this.mode = 'list';
    return NEWLINE;
  }

  /** A `#` that opens no comment. */
  #scanHash(): Kind | undefined {
    const { cursor } = this;
    if (cursor.text[cursor.at] !== '#') return undefined;
    if (cursor.skip(HASHES.spreadsheetError)) return 'other';
    const isNumberSign =
      (this.#previous === 'newline' && cursor.skip(HASHES.lineOpening)) ||
      cursor.skip(HASHES.laterColumn) ||
      (NUMBERED.includes(this.#previous) && cursor.skip(HASHES.numberSign)) ||
      (this.mode === 'quotation' && cursor.skip(HASHES.any));
    return isNumberSign ? 'numbering' : undefined;
  }

  #scanCommentMark(): 'blank' | undefined {
    if (this.mode !== 'list') return undefined;
    if (this.cursor.skip(COMMENT_STARTS.line)) this.mode = 'line-comment';
    else if (this.cursor.skip(COMMENT_STARTS.block)) this.mode = 'block-comment';
    else return undefined;
    return 'blank';
  }

  #scanPattern(): Kind | 'blank' {
    return PATTERNS.find(([, pattern]) => this.cursor.skip(pattern))?.[0] ?? 'other';
  }

  #skipComment(mode: keyof typeof COMMENT_ENDS): Token | undefined {
    const { cursor } = this;
    const ending = cursor.seek(COMMENT_ENDS[mode]);
    if (!ending) return undefined;
    this.#tokenStart = cursor.at;
    if (cursor.classAt(cursor.at) === LINE_END) return this.#endLine();
    cursor.at += ending.length;
    if (ending !== '*/') return UNDECODABLE;
    this.mode = 'list';
    return undefined;
  }
}
