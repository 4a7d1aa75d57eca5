// Turns the text of a record into its tokens and its shape.
import { ALL_PEGS } from '../../../puzzle/peg.js';
import type { ReadContext } from '../context.js';
import { Phrase } from './tokens.js';
import { fieldsOf, NO_MOVE, sentenceOf, type Fields } from './fields.js';
import type { Positions } from './positions.js';
import type { Token, TextRecord } from './record.js';
import { lexemesOf } from './lexemes.js';

/**
 * Matches a comment line. It does not match a spreadsheet's `#N/A` or `###`, or the `#1` that
 * numbers a move.
 */
const COMMENT = /^\s*(?:\/[/*]|#+(?:\s|$|[a-z][^,;\t]*$))/i;
/** Matches a numbered Markdown heading, such as `### Step 1: A -> C`, which is not a comment. */
const NUMBERED_HEADING = /^\W{0,20}(?:(?:step|move)\W{0,9})?\d{1,9}\W{0,9} /i;
/** Matches the comment in `A -> C # aside`, but not the number in `disk #1`. */
const TRAILING_COMMENT = /(?<=\S)(?:\s#(?! ?\d)|\s{2,}#|\s*\/\/).*|\/\*[^*]*\*\//g;
const OBJECT = /\{\s{0,99}["']?\w{1,99}["']? ?:/; // {"disk": 1

/** Only this many characters of a record are lexed. */
const MAX_MOVE_LENGTH = 1000;

export class Lexer {
  readonly #context: ReadContext;
  readonly #positions: Positions;
  /**
   * The last letter that is read as a peg. It is D even on three pegs, so that `AD` is an illegal
   * move and not prose.
   */
  readonly #lastLetter: string;

  constructor(context: ReadContext, positions: Positions) {
    this.#context = context;
    this.#positions = positions;
    this.#lastLetter = (ALL_PEGS[Math.max(context.pegs, 4) - 1] as string).toLowerCase();
  }

  /** @param row The text's fields, if it is a table's row. */
  lex(text: string, row?: Fields, found = this.#positions.find(text) ?? null): TextRecord {
    const fields = row ?? (OBJECT.test(text) ? fieldsOf(text) : undefined);
    const sentence = fields && sentenceOf(fields);
    const isComment = !row && COMMENT.test(text);
    const rest = found?.rest ?? text;
    const content = sentence ?? (/[#/]/.test(rest) ? rest.replace(TRAILING_COMMENT, '') : rest);

    const lexemes = lexemesOf(content.slice(0, MAX_MOVE_LENGTH), this.#context.longNames);
    const phrase = new Phrase(lexemes, this.#lastLetter, this.#context.diskNames);
    const { tokens, words, isKnown } = phrase;
    const wording = ['', ...phrase.parts].join(' ');
    const form = sentence ? 'fields' : formOf(content, isComment);
    const isCommentedOut = isComment && !NUMBERED_HEADING.test(text);
    const notation =
      isKnown && !isCommentedOut && isMove(tokens) ? notationOf(form, phrase) : undefined;
    return {
      text,
      tokens,
      words,
      form,
      wording,
      shape: form + wording,
      isKnown,
      notation,
      hasMoveInRemark: phrase.hasMoveInRemark,
      isBroken: !!sentence && !notation && sentence !== NO_MOVE,
      position: found?.position,
      stack: found || words.length > 1 ? undefined : this.#positions.loneStack(text),
    };
  }
}

function formOf(text: string, isComment: boolean): TextRecord['form'] {
  if (isComment) return 'comment';
  return /^[^\w[(]*(?:\d+[.):] *)?[[(][^\])]*[\])]\W*$/.test(text) ? 'brackets' : 'line';
}

/**
 * Whether the tokens make one move: two pegs, or a disk and a peg, perhaps with more numbers, as in
 * `1. A C`.
 */
function isMove(tokens: readonly Token[]): boolean {
  const values = tokens.filter(({ label }) => label !== 'step' && label !== 'via');
  const count = (label: string): number => values.filter((each) => each.label === label).length;
  const pegs = values.filter(
    ({ kind, label }) =>
      (kind !== 'number' && label !== 'disk') || label === 'from' || label === 'to',
  );
  if (values.length < 2 || values.length > 4 || count('count') > 0) return false;
  if (count('from') > 1 || count('to') > 1) return false;

  if (count('to') === 1) {
    return pegs.length === 1 + count('from') && count('from') + count('disk') > 0;
  }
  if (count('from') === 1) return false;
  const bare = values.filter(({ label }) => label === '');
  if (pegs.length === 2 || pegs.some(({ kind }) => kind === 'disk')) return bare.length >= 2;
  const endsInDigits = bare.slice(-2).every(({ value }) => Number(value) < 10);
  return pegs.length === 0 && bare.length >= 2 && endsInDigits;
}

function notationOf(form: string, phrase: Phrase): string {
  const { tokens, isSentence } = phrase;
  const hasLetters = tokens.some(
    ({ kind, label }) => label !== 'disk' && (kind === 'letter' || kind === 'name'),
  );
  // A disk may stand for a peg, as in `(move d1 d2 peg3)` and `Put disk 1 on disk 2`.
  const mayLackPegs =
    isSentence && (form === 'brackets' || (phrase.has('to') && !phrase.has('from')));
  const pegKind = hasLetters ? 'letters' : 'numbers';
  const pegs = mayLackPegs ? 'any' : pegKind;
  // Sentences may differ in their number of values. Bare values may not: `2 0` among triples has
  // lost one.
  const size = isSentence ? 'sentence' : tokens.length;
  return `${form} ${pegs} ${size}${tokens[0]?.label === 'step' ? ' numbered' : ''}`;
}
