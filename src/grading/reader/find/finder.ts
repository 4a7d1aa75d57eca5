// Finds where each list begins and ends. Entries wait in a window, so that each decision can look
// ahead.
import { columnsOf } from '../learn/columns.js';
import { parseMove, type Layout, type ParsedMove } from '../learn/layout.js';
import { LEGAL_BY_CHANCE, NameMap, namesIn } from '../learn/name-map.js';
import { Layouts } from '../learn/layouts.js';
import type { Entry, TextRecord } from '../lex/record.js';
import type { ReadContext } from '../context.js';
import { ListSelector } from './selector.js';
import type { SkippedKind } from './skipped.js';
import { List, showsPosition } from './list.js';
import { couldBeMove, isTitleOrTotal } from './possible-move.js';

const WINDOW = { entries: 1000, characters: 65_536 };
const MAX_FIRST_MOVES = 100;

/**
 * The first move may follow a prompt. It is looked for in this many lines above the other moves.
 */
const LINES_ABOVE = 3;

export class ListFinder {
  readonly selector = new ListSelector();
  window: Entry[] = [];
  /** The first entry of the whole text that is a move, or could be one. */
  firstPossibleMove: Entry | undefined;

  readonly #context: ReadContext;
  readonly #lex: (text: string) => TextRecord;
  #lastPossibleMove: Entry | undefined;
  #characters = 0;
  /** The index in the window of the current entry. */
  #at = 0;
  #layouts: Layouts | undefined;
  #list: List | undefined;
  /**
   * The last lines of prose since the last move, and how many times prose has interrupted the list.
   */
  #prose: Entry[] = [];
  #gaps = 0;

  constructor(context: ReadContext, lex: (text: string) => TextRecord) {
    this.#context = context;
    this.#lex = lex;
  }

  add(entry: Entry): void {
    if (this.window.length === 0 && this.#continuesList(entry)) return;
    this.#characters += entry.record.text.length;
    if (this.window.push(entry) === WINDOW.entries || this.#characters > WINDOW.characters) {
      this.#advance(this.window.length / 2);
    }
  }

  /**
   * Ends the text, and returns the last window of entries. Unless the text is long, these are all
   * of them.
   */
  end(): Entry[] {
    const entries = this.window;
    this.#advance(entries.length);
    this.#endList();
    const { fallback } = this.selector;
    if (fallback) this.#readAlone({ ...fallback, record: this.#lex(fallback.record.text) });
    return entries;
  }

  /**
   * Reads a move that was found within prose as a list of its own. If its line holds nothing else
   * like a move, that line no longer counts as a possible move.
   */
  #readAlone(move: Entry): void {
    const line = this.firstPossibleMove;
    const isOnlyMove =
      line === this.#lastPossibleMove &&
      line?.line === move.line &&
      line.record.text.split('[').length === 2;
    if (isOnlyMove) this.firstPossibleMove = undefined;
    this.window = [move];
    this.#advance(1);
    this.#endList();
  }

  #advance(count: number): void {
    const window = this.window;
    for (this.#at = 0; this.#at < count; this.#at++) this.#place(window[this.#at] as Entry);
    while (this.#prose.length === 0 && this.#continuesList(window[this.#at])) this.#at++;
    this.window = window.slice(this.#at);
    this.#characters = this.window.reduce((sum, { record }) => sum + record.text.length, 0);
    this.#layouts = undefined;
  }

  /**
   * The fast path. Handles the entry and returns true if it is the current list's next move, or a
   * line that recurs between its moves.
   */
  #continuesList(entry: Entry | undefined): boolean {
    const list = this.#list;
    if (!entry || !list) return false;
    if (list.take(entry)) return true;
    const { shape } = entry.record;
    if (entry.brackets || !shape || !list.layout?.recurringShapes.has(shape)) return false;
    this.#skip(entry, true);
    return true;
  }

  #place(entry: Entry): void {
    const { record, brackets } = entry;
    const isMarker = record.form === 'marker';
    if (isMarker || (this.#list?.first.brackets ?? brackets) !== brackets) this.#endList();
    if (isMarker) return this.selector.mark(entry);

    const list = this.#list;
    const isRecurring = list?.layout?.recurringShapes.has(record.shape);
    if (list?.has(entry)) {
      if (this.#prose.length > 0 && this.#startsNewList(list, entry)) {
        this.#begin(list.layout, entry);
      }
    } else if (!list && !record.notation && showsPosition(record)) {
      this.#begin(undefined, entry);
    } else if (brackets) {
      if (brackets !== (this.window[this.#at - 1] ?? list?.last)?.brackets) {
        this.#tryBrackets(entry);
      }
    } else if (record.tokens.length > 1 && !isRecurring) {
      this.#tryLines(entry);
    }
    if (!record.notation) this.selector.notice(entry);
    if (this.#list?.take(entry)) {
      this.#prose = [];
      return;
    }

    const kind = this.#skip(entry, this.#prose.length === 0);
    const isProse =
      record.position === undefined && !brackets && !isRecurring && kind !== 'half a move';
    if (isProse && /[\p{L}>]/u.test(record.text)) {
      this.#prose = [...this.#prose, entry].slice(-LINES_ABOVE);
    }
  }

  #skip(entry: Entry, isBeside: boolean): SkippedKind | undefined {
    const kind = this.#list?.skip(entry, isBeside);
    const { record } = entry;
    if (couldBeMove(record, this.#context) && !isTitleOrTotal(record, this.#context)) {
      this.#list?.noteMove(entry);
      this.#noteMove(entry);
    }
    return kind;
  }

  /** Notes a move, or text that could be one, that is not part of the best list so far. */
  #noteMove(entry: Entry): void {
    this.firstPossibleMove ??= entry;
    this.#lastPossibleMove = entry;
    this.selector.best?.noteMove(entry);
  }

  /**
   * Starts a list at an item in brackets. `moves = [one, two]` is a list even though it cannot be
   * read, but `[one, two]` is not.
   */
  #tryBrackets(entry: Entry): void {
    const ahead = this.window.slice(this.#at, this.#at + MAX_FIRST_MOVES);
    const items = ahead.filter(({ brackets }) => brackets === entry.brackets);
    const { main } = new Layouts(items, this.#context);
    if (main || entry.brackets?.isNamed) this.#begin(main, entry);
  }

  /**
   * Starts a list at this line, if enough moves follow. A single move in a different wording, such
   * as `A->C` among sentences, is only a remark.
   */
  #tryLines(entry: Entry): void {
    const list = this.#list;
    this.#layouts ??= new Layouts(
      this.window.filter(({ brackets }) => !brackets),
      this.#context,
    );
    const layout = this.#layouts.layoutOf(entry.record);
    if (!layout) return;
    const isLone = !list?.layout || list.played.length === 1;
    const isSetApart = !list || this.#prose.length > 0;
    const neededAfterLone = isSetApart ? 1 : 2;
    const needed = isLone ? neededAfterLone : layout.main.fewestMoves;
    if (this.#movesAhead(layout, list?.layout).length >= needed) this.#begin(layout, entry);
  }

  /**
   * Whether the moves after some prose, such as `No. Again:`, start a new list. They continue the
   * old one unless more of them are legal from the start position.
   */
  #startsNewList(list: List, entry: Entry): boolean {
    const { played, layout, nameMap, stop } = list;
    if (!this.#context.extract && played.length > 1) return false;
    if (!layout) return entry.record.position === played.puzzle.from && played.length > 0;
    const { step } = layout.moveIn(entry.record) as ParsedMove;
    // Move `5.` continues from `4.`, and no new list begins with a number above 1.
    if (!stop && step !== undefined && step - 1 === list.step) return false;
    if (stop || played.passes) return true;
    if (step !== undefined && step > 1) return false;

    // A move numbered `1.` starts a new list even on a tie. If prose follows every move, one or two
    // moves may fit the start by chance, so more are needed.
    const isExplained = ++this.#gaps === played.length && played.length > 1;
    const byChance = isExplained ? LEGAL_BY_CHANCE : 0;
    const margin = step === undefined ? byChance : -1;
    const moves = this.#movesAhead(layout);
    const legalIfContinued = played.hasFault ? 0 : nameMap.legalRun(moves, played.position);
    return nameMap.legalRun(moves) > legalIfContinued + margin;
  }

  /**
   * The next moves in this layout. It reads far enough to see every peg's name, and stops at a move
   * in the `rival` layout.
   */
  #movesAhead(layout: Layout, rival?: Layout): ParsedMove[] {
    const { brackets } = this.window[this.#at] as Entry;
    const moves = [] as ParsedMove[];
    const names = new Set<unknown>();
    for (let at = this.#at; at < this.window.length && moves.length < MAX_FIRST_MOVES; at++) {
      const { record, brackets: own } = this.window[at] as Entry;
      if (record.form === 'marker' || own !== brackets) break;
      const move = layout.moveIn(record);
      const hasEnough = names.size >= this.#context.pegs && moves.length > 2;
      if (move) moves.push(move);
      else if (rival?.moveIn(record) || (hasEnough && !layout.recurringShapes.has(record.shape))) {
        break;
      }
      if (move) names.add(move.from ?? move.to).add(move.to);
    }
    return moves;
  }

  #begin(layout: Layout | undefined, entry: Entry): void {
    const before = this.#list;
    const above = [...(before?.played.length === 1 ? [before.last] : []), ...this.#prose];
    // The previous list may still be the one that is graded, so it records this line as one that it
    // skipped.
    if (this.#prose.length === 0 && !entry.brackets) before?.skip(entry, true);
    this.#endList();
    this.selector.begin();
    const firstMoves = layout ? this.#movesAhead(layout) : [];
    const extra =
      layout && !entry.brackets ? this.#moveAbove(layout, above, firstMoves) : undefined;
    // `Solving 3 disks: A -> C` is a title, whatever it ends with.
    const isTitle =
      extra?.move.disk === undefined && /\d dis[ck]\w{0,9}s\b/.test(extra?.line.record.text ?? '');
    const first = extra && !isTitle ? extra : undefined;
    const list = first
      ? new List(this.#context, layout, { ...first.line, record: first.record }, [
          first.move,
          ...firstMoves,
        ])
      : new List(this.#context, layout, entry, firstMoves);
    this.#list = list;
    if (first) {
      list.possibleTitle = first.line;
      list.play(first.move, list.first);
    }
    const lineAbove = first || entry.brackets ? undefined : above.at(-1);
    if (lineAbove && !extra) list.skip(lineAbove, entry.line <= lineAbove.line + 1);
    const moveAbove =
      this.firstPossibleMove ?? list.moveBelow?.entry ?? (first ? undefined : extra?.line);
    if (moveAbove && moveAbove !== first?.line) {
      list.moveAbove = { entry: moveAbove, movesBefore: 0 };
    }
    list.forgetTextAbove();
  }

  /**
   * Looks in the lines above a list for its first move. That may follow a prompt, as in
   * `Disks? A->C`, or be worded differently from the rest.
   */
  #moveAbove(layout: Layout, above: Entry[], rest: ParsedMove[]): MoveAbove | undefined {
    const nameMap = new NameMap(this.#context, rest);
    const isPeg = (name: string): boolean =>
      nameMap.names.length < this.#context.pegs || nameMap.names.includes(name);
    const lines = above.filter(({ record }) => record.form !== 'comment' && !layout.moveIn(record));
    for (const line of lines.toReversed()) {
      for (const record of layout.endsOf(line.record.text, this.#lex)) {
        const move = layout.moveIn(record);
        if (move && !record.hasMoveInRemark && namesIn([move]).every(isPeg)) {
          return { line, record, move };
        }
      }
    }
    // A move in another notation counts if the list needs it to be legal, as with `Step 1: A→C`
    // above `Step 2: A→B, C→B`.
    const line = lines.at(-1);
    const columns = line?.record.notation && columnsOf([line.record], this.#context);
    const move = columns && parseMove(line.record.tokens, columns);
    const isNeeded = move && nameMap.legalRun([move, ...rest]) > 1 + nameMap.legalRun(rest);
    return isNeeded ? { line, record: line.record, move } : undefined;
  }

  #endList(): void {
    const list = this.#list;
    // A single position is only a board, and does not count as a possible move.
    if (list && (list.layout || list.played.length > 1)) this.#noteMove(list.first);
    if (list) this.selector.offer(list);
    this.#list = undefined;
    this.#prose = [];
    this.#gaps = 0;
  }
}

type MoveAbove = { line: Entry; record: TextRecord; move: ParsedMove };
