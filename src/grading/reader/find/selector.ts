// Selects the list to grade. That is the last one, unless an earlier one is marked as the final
// answer or the last is only a remark.
import type { Entry } from '../lex/record.js';
import type { List } from './list.js';
import { REMARK_RULES } from './remarks.js';

/**
 * How much a list looks like an answer. A list does not replace one of a higher rank, unless both
 * have the same layout.
 */
const RANKS = {
  sentence: 0, //       Lleva el aro 1 de A a C
  move: 1, //           A->C
  moveInBrackets: 2, // [1, 0, 2]
  trace: 3, //          hanoi(2, A, B, C), many times
  positions: 4, //      [2] [1] []
  list: 5, //           A->B, A->C
};

/** Matches a move in brackets within prose, as in `I choose [A C].` */
const MOVE_IN_BRACKETS =
  /\[ ?(?:\d{1,4}[, ]{1,3})?["']?\w["']?(?:[, ]{1,3}| ?(?:-{1,3}>|→|to) ?)["']?\w["']? ?\]/g;

/** A marker such as `Final answer:` may have this many lines of prose between it and its list. */
const PROSE_BELOW_MARKER = 1;

export class ListSelector {
  best: List | undefined;
  /** The longest list that `best` replaced. */
  earlier: List | undefined;
  /** The text's second list, for `extract=false`, and how many moves stand above it. */
  second: { entry: Entry; movesBefore: number } | undefined;
  /** The last marker, such as `<answer>` or `</answer>`. */
  marker: Entry | undefined;
  /** The last move in brackets within prose. */
  #moveInProse: Entry | undefined;

  // Final answers are numbered from 1, in the order of their markers. 0 stands for none.
  #answerCount = 0;
  /** The final answer that the text has reached. */
  #currentAnswer = 0;
  /** The final answer in which the newest list began. */
  #answerOfNewest = 0;
  /** The final answer that `best` belongs to. */
  #answerOfBest = 0;
  /** How many lists began in a final answer. */
  #markedLists = 0;

  /**
   * Whether `best` is marked as the final answer. A single move is not, if several lists are
   * marked: each move may be in its own `\boxed{}`.
   */
  get isMarked(): boolean {
    return (
      this.#answerOfBest > 0 && (this.#markedLists === 1 || Number(this.best?.played.length) > 1)
    );
  }

  /**
   * The move in brackets within prose, if the text has no better answer. It is valid only after the
   * text has ended.
   */
  get fallback(): Entry | undefined {
    const hasAnswer = this.best && (this.#answerOfBest > 0 || rankOf(this.best) > RANKS.move);
    return hasAnswer ? undefined : this.#moveInProse;
  }

  mark(marker: Entry): void {
    this.marker = marker;
    this.#currentAnswer = isClosing(marker) ? 0 : ++this.#answerCount;
  }

  /**
   * Call this for each entry that is not a known move. Prose may end a final answer, or hold a move
   * in brackets.
   */
  notice(entry: Entry): void {
    const { text, words, tokens, position } = entry.record;
    const isProse = words.length + tokens.length > 0 && !/^\s*\\/.test(text);
    if (isProse && this.#isPastMarker(entry)) this.#currentAnswer = 0;
    const move = position === undefined && text.match(MOVE_IN_BRACKETS)?.at(-1);
    if (move) this.#moveInProse = { ...entry, record: { ...entry.record, text: move } };
  }

  begin(): void {
    this.#answerOfNewest = this.#currentAnswer;
    if (this.#currentAnswer > 0) this.#markedLists++;
  }

  offer(list: List): void {
    const { best } = this;
    if (best && isWholeList(best) && isWholeList(list)) {
      this.second ??= { entry: list.first, movesBefore: best.played.length };
    }
    const answer = this.#answerOf(list);
    const isOutranked = best && answer === this.#answerOfBest && isRemark(list, best);
    if (isOutranked || answer < this.#answerOfBest) return;

    const isLongest = best && best.played.length >= (this.earlier?.played.length ?? 0);
    if (isLongest && rankOf(best) === RANKS.list) this.earlier = best;
    this.best = list;
    this.#answerOfBest = answer;
  }

  /**
   * Whether prose at this entry ends the final answer. Any prose ends a `\boxed{`, because its
   * closing brace is not tracked.
   */
  #isPastMarker({ textLines }: Entry): boolean {
    const { marker } = this;
    if (!marker || marker.record.text.startsWith('\\')) return true;
    return textLines > marker.textLines + PROSE_BELOW_MARKER;
  }

  /**
   * The number of the final answer that this list belongs to, or 0. A list continues the answer of
   * `best` if that is incomplete, or if both are `moves = […]`.
   */
  #answerOf(list: List): number {
    const { best, marker } = this;
    const own = rankOf(list) === RANKS.sentence ? 0 : this.#answerOfNewest;
    if (own > this.#answerOfBest) return own;
    if (!best || (marker && isClosing(marker))) return 0;
    const continues = best.isNamed
      ? list.isNamed
      : !best.played.hasFault && !best.played.isComplete;
    return continues ? this.#answerOfBest : 0;
  }
}

export function isClosing(marker: Entry): boolean {
  return marker.record.text.startsWith('</');
}

function isWholeList(list: List): boolean {
  return rankOf(list) === RANKS.list || list.first.brackets !== undefined;
}

function rankOf({ layout, played, first, isNamed }: List): number {
  if (isNamed) return RANKS.list;
  if (!layout) return RANKS.positions;
  const { fewestMoves, sample } = layout.main;
  if (played.length >= fewestMoves) return RANKS.list;
  if (played.length > 2) return RANKS.trace;
  if (!sample.notation) return RANKS.sentence;
  return first.brackets || sample.form === 'brackets' ? RANKS.moveInBrackets : RANKS.move;
}

function isRemark(list: List, earlier: List): boolean {
  const isLesser = rankOf(list) < rankOf(earlier) && list.layout !== earlier.layout;
  return isLesser || REMARK_RULES.some((applies) => applies(list, earlier));
}
