// Splits a line that holds several moves, such as `A->B, A->C` or a paragraph of sentences.
import type { NameSet } from '../name-set.js';
import * as words from '../vocabulary.js';
import {
  anyOf,
  ARROW,
  MASKED_NAME,
  PEG_NAME,
  PEG_WORD,
  RECURSION,
  TIME,
  WORD_END,
  WORD_START,
} from '../vocabulary.js';
import { matchesOf } from './matches.js';

const PADDING = String.raw`[ *_$"'\x60]{0,4}`;
const MARKER = String.raw`(?:(?:${anyOf(words.STEP_WORDS)} )?\d{1,9}[.):] ${PADDING})?`;
const DISK = String.raw`(?:${anyOf(words.FILLERS)} ){0,2}(?:${anyOf(words.DISK_WORDS)} ?#?(?:[a-z]\b)?)?(?:${MASKED_NAME.pattern}|\d{0,4}):?${PADDING}`;
const OPENING = `${MARKER}(?:${anyOf(words.VERBS)} ${PADDING})?${DISK}(?:moved )?(?:${anyOf(words.FROM_WORDS)}:? )?`;
const TO = `${PADDING}(?:${ARROW}|-|,? ${anyOf(words.TO_WORDS)}:? )${PADDING}`;

/** The words that may stand between two moves, as in `A->B, and then A->C`. */
const FILLER = new RegExp(`\\b${anyOf([...words.FILLERS, 'quad'])}\\b`, 'gi');

/**
 * A quick first test. Every move contains one of these, so a line with fewer than two needs no
 * splitting.
 */
const SIGN = /[>►▶→⟶⇒➔➜➡\\)\]]|\w ?- ?\w|to[ :]|(?:target|de?st\w{0,9}|end):|\b\d{0,4}[a-h]{2}\b/gi;

/** A very long line is split within this many characters of a row's end. */
const SEARCHED_TAIL_LENGTH = 1000;

const PEG = `(?:the )?(?:${PEG_WORD} ?#?)?${PADDING}(?:${PEG_NAME})(?: ${PEG_WORD}(?! ?\\d))?`;
const VALUE = String.raw`["']?(?:${PEG_NAME})\d{0,3}["']?`;

/** Builds the expression for one move, in a puzzle whose pegs have letters up to this one. */
function movePhrase(lastLetter: string): RegExp {
  const phrases = [
    // Two pegs, as in `A->C`. The next move may follow with no line break:
    // `from A to CMove disk 2`.
    String.raw`(?:${WORD_START}|(?=move))${OPENING}${PEG}${TO}${PEG}(?:${WORD_END}|(?=move))(?: \(disk \d+\))?`,
    String.raw`\b\d{0,4}[a-${lastLetter}]{2}\b`, // 1AC
    String.raw`[([] ?(?:move )?${VALUE}(?:(?:, ?| )${VALUE}){1,2} ?[)\]]`, // (1, A, C)
    // Bare values between semicolons, as in `1 3; 1 2`.
    String.raw`${WORD_START}${VALUE}(?:[, ]${VALUE}){1,2}(?= ?;)`,
    String.raw`(?<=; ?)${VALUE}(?:[, ]${VALUE}){1,2}${WORD_END}`,
  ];
  return new RegExp(phrases.join('|'), 'gi');
}

/**
 * The expressions for four to eight pegs. Three pegs use the first too, so that `AD` is read as a
 * move to a missing peg.
 */
const PHRASES = ['d', 'e', 'f', 'g', 'h'].map(movePhrase);

/** Finds the moves in a line that can be recognized without looking at the rest of the list. */
export class MoveChains {
  readonly #phrase: RegExp;
  readonly #pegNames: NameSet;

  constructor(pegs: number, pegNames: NameSet) {
    this.#phrase = PHRASES[Math.max(0, pegs - 4)] as RegExp;
    this.#pegNames = pegNames;
  }

  hasMove(text: string): boolean {
    return this.#pegNames.mask(text).search(this.#phrase) >= 0;
  }

  /**
   * If the line has two moves in a row, returns its moves and the prose around them as separate
   * parts. Otherwise it returns the whole line.
   */
  split(text: string): string[] {
    SIGN.lastIndex = 0;
    const hasTwoSigns = (SIGN.test(text) && SIGN.test(text)) || text.includes(';');
    if (!hasTwoSigns || RECURSION.test(text.slice(text.indexOf(':') + 1))) return [text];
    // Neither `09:41` nor `disks 1-3` is a move.
    const line = text.replace(TIME, '').replace(/(?<=dis[ck]s )\d+ ?[-–] ?\d+/gi, '');
    const parts: string[] = [];
    let end = 0;
    let isChain = false;
    for (const { 0: move, index } of this.#movesIn(this.#pegNames.mask(line))) {
      const between = line.slice(end, index);
      if (isProse(between)) parts.push(between);
      else if (end > 0) isChain = true;
      end = index + move.length;
      parts.push(line.slice(index, end));
    }
    if (!isChain) return [text];
    const rest = line.slice(end);
    return isProse(rest) ? [...parts, rest] : parts;
  }

  /** Where to split a very long line so that no move is cut in two. */
  cutPoint(row: string): number {
    const start = row.length - SEARCHED_TAIL_LENGTH;
    // The first match may be only the end of a move, so the split comes after the second.
    const [, match] = matchesOf(this.#phrase, this.#pegNames.mask(row.slice(start)));
    return match ? start + match.index + match[0].length : start;
  }

  /**
   * If a line has one colon, the text before it is a heading, as in "Solution (A→C):", and is not
   * searched for moves.
   */
  #movesIn(line: string): RegExpExecArray[] {
    const moves = matchesOf(this.#phrase, line);
    const [first] = moves;
    const colon = line.indexOf(':');
    if (!first || colon < 0 || colon !== line.lastIndexOf(':')) return moves;
    const beginsEarlier = /\w/.test(line.slice(first.index + first[0].length, colon));
    return beginsEarlier ? moves : matchesOf(this.#phrase, line, colon + 1);
  }
}

function isProse(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text) && /[\p{L}\p{N}]/u.test(text.replace(FILLER, ''));
}
