// Which of a body's lists counts: the last, unless it is no list of its own or an earlier one is marked.
import type { Entry } from '../lex/record.js';
import { RECURSION, speaksOfSeveral } from '../vocabulary.js';
import type { List } from './list.js';

/** A list never takes the place of one of a higher rank. */
const RANKS = {
  sentence: 0, // Lleva el aro 1 de A a C
  move: 1, // A->C
  moveInBrackets: 2, // [1, 0, 2]
  trace: 3, // hanoi(2, A, B, C), many times
  positions: 4, // [2] [1] []
  list: 5, // A->B, A->C
};

/** An agent's move within prose: `I choose [A C].` */
const MOVE_IN_BRACKETS =
  /\[ ?(?:\d{1,4}[, ]{1,3})?["']?\w["']?(?:[, ]{1,3}| ?(?:-{1,3}>|→|to) ?)["']?\w["']? ?\]/g;

const FEW_MOVES = 4;

export class Choice {
  best: List | undefined;
  /** The longest list that it took the place of. */
  earlier: List | undefined;
  /** Where the body's second list begins, and how many moves all its lists have. */
  second: { entry: Entry; movesBefore: number } | undefined;
  movesInAll = 0;
  /** The last marker, such as `<answer>`. */
  marker: Entry | undefined;
  /** Whether a marker sets the best list above the earlier one. */
  isMarked = false;
  #aside: Entry | undefined;
  /** Which final answer the text is in, the list at hand began in, and the best did: from 1, or else 0. */
  readonly #parts = { text: 0, list: 0, best: 0 };
  #finals = 0;
  #planLines = 0;

  /** Call this last. Gives the move in brackets within prose, if that is the nearest thing to an answer. */
  end(): Entry | undefined {
    if (this.best && (this.#parts.best > 0 || rankOf(this.best) > RANKS.move)) return undefined;
    // One move is no answer in a plan, or in a program's source: `print(source, "->", target)`
    if (this.#planLines > 1) this.best = undefined;
    return this.#aside;
  }

  mark(marker: Entry): void {
    this.marker = marker;
    this.#parts.text = marker.record.text.startsWith('</') ? 0 : ++this.#finals;
  }

  /** Hears each entry that is no move in known words. */
  notice(entry: Entry): void {
    const { text, words, blanks, position } = entry.record;
    const isPlan = speaksOfSeveral(words) && blanks.some(({ label }) => label === 'to');
    if (isPlan || RECURSION.test(text)) this.#planLines++;
    // A marker is for the list right after it, and no brace is matched: `\boxed{7}`
    const reach = this.marker?.record.text.startsWith('\\') ? 0 : 2;
    const isPast = entry.textLines >= Number(this.marker?.textLines) + reach;
    if (isPast && words.length + blanks.length > 0 && !/^\s*\\/.test(text)) this.#parts.text = 0;
    const move = position === undefined && text.match(MOVE_IN_BRACKETS)?.at(-1);
    if (move) this.#aside = { ...entry, record: { ...entry.record, text: move } };
  }

  begin(): void {
    this.#parts.list = this.#parts.text;
  }

  offer(list: List): void {
    const { best } = this;
    const rank = rankOf(list);
    if ([list, best].every((each) => each && (rankOf(each) === RANKS.list || each.first.brackets)))
      this.second ??= { entry: list.first, movesBefore: this.movesInAll };
    if (rank !== RANKS.sentence && list.layout) this.movesInAll += list.sheet.length;
    // A list that breaks off may go on in the next, and `moves = […]` may be corrected by another.
    const isOpen =
      best &&
      (best.first.brackets?.isNamed
        ? list.first.brackets?.isNamed
        : !best.sheet.hasFault && !best.sheet.isComplete);
    const isClosed = this.marker?.record.text.startsWith('</');
    const own = rank === RANKS.sentence ? 0 : this.#parts.list;
    const part = own > this.#parts.best ? own : isOpen && !isClosed ? this.#parts.best : 0;
    const lead = part - this.#parts.best;
    // One move in the list's own wording, such as a last `B->C`, may go on with it.
    const isOutranked = best && rank < rankOf(best) && list.layout !== best.layout;
    const stays = best && lead === 0 && (isOutranked || isRemarkOn(list, best));
    if (stays || lead < 0) return;
    const isLongest = best && best.sheet.length >= (this.earlier?.sheet.length ?? 0);
    if (isLongest && rankOf(best) === RANKS.list) this.earlier = best;
    this.best = list;
    this.#parts.best = part;
    this.isMarked = lead > 0;
  }
}

function rankOf({ layout, sheet, first: { brackets } }: List): number {
  if (brackets?.isNamed) return RANKS.list;
  if (!layout) return RANKS.positions;
  const { fewestMoves, sample } = layout.main;
  if (sheet.length >= fewestMoves) return RANKS.list;
  if (sheet.length > 2) return RANKS.trace;
  if (!sample.notation) return RANKS.sentence;
  return brackets || sample.form === 'brackets' ? RANKS.moveInBrackets : RANKS.move;
}

/** `The key moves are A→B and A→C`, or a check of the first steps below `moves = […]`. */
function isRemarkOn({ sheet, first, strays, stop, step, layout }: List, earlier: List): boolean {
  const { moves, length, position } = earlier.sheet;
  const isNamed = earlier.first.brackets?.isNamed === true;
  // `moves = [[disk, from, to], ...]` shows the form.
  if (first.brackets?.isNamed) return isNamed && !layout;
  // `Again? (y/n)` is asked many times in the same words, and names no peg.
  const pairs = new Set(sheet.moves.map(({ from, to }) => `${from}${to}`));
  if (pairs.size === 1 && !layout?.sample.notation && !/[A-H]/.test([...pairs].join())) return true;
  if (sheet.isComplete || sheet.length >= length) return false;
  const isFew = sheet.length <= FEW_MOVES && 2 * sheet.length < length;
  const [own, theirs] = [sheet.moves, moves].map((each) =>
    each.map(({ from, to }) => `${from}${to} `).join(''),
  ) as [string, string];
  // `Disk 2 moved 2 times` is a tally.
  const isTally = 2 * sheet.length < length && /(.)\1|[^A-H ]/.test(own);
  const isQuote = isFew && theirs.includes(own);
  // `C->A` after a solution, from where the smallest disk has ended, may go on with the list.
  if (!isNamed)
    return earlier.sheet.passes && (isTally || (isQuote && !stop && own[0] !== position.at(-1)));
  // A check in loose words may be read only in part: `A->C is legal. Then 2 goes to B.`
  const isPatchy = strays.some(({ kind }) => kind !== 'remark');
  return (
    isTally || Number(step) > sheet.length || theirs.includes(isPatchy ? own.slice(0, 3) : own)
  );
}
