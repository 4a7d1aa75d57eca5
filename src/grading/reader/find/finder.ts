// The one place that says where a list begins and where it ends. It works a window of entries behind
// the text, so that it can look ahead.
import { columnsOf } from '../learn/columns.js';
import { writtenOf, type Layout, type Written } from '../learn/layout.js';
import { Legend, namesIn } from '../learn/legend.js';
import { Wordings } from '../learn/wordings.js';
import type { Entry, Lexed } from '../lex/record.js';
import type { Brief } from '../brief.js';
import { Choice } from './choice.js';
import { List, showsPosition } from './list.js';

const WINDOW = { entries: 1000, characters: 65_536 };
const LONGEST_OPENING = 100;

/** The first move is looked for in this many lines above the others. */
const LINES_ABOVE = 3;

export class Finder {
  readonly choice = new Choice();
  window: Entry[] = [];

  readonly #brief: Brief;
  readonly #lex: (text: string) => Lexed;
  #characters = 0;
  /** The place in the window of the entry at hand. */
  #at = 0;
  #wordings: Wordings | undefined;
  #list: List | undefined;
  /** The last lines with words since the last move, and how many such gaps the list has. */
  #prose: Entry[] = [];
  #gaps = 0;

  constructor(brief: Brief, lex: (text: string) => Lexed) {
    this.#brief = brief;
    this.#lex = lex;
  }

  add(entry: Entry): void {
    if (this.window.length === 0 && this.#goesOn(entry)) return;
    this.#characters += entry.record.text.length;
    if (this.window.push(entry) === WINDOW.entries || this.#characters > WINDOW.characters)
      this.#advance(this.window.length / 2);
  }

  /** Returns the entries of the last window, which in all but a long body are all of them. */
  end(): Entry[] {
    const entries = this.window;
    this.#advance(entries.length);
    this.#endList();
    const aside = this.choice.end();
    this.window = aside ? [{ ...aside, record: this.#lex(aside.record.text) }] : [];
    this.#advance(this.window.length);
    this.#endList();
    return entries;
  }

  #advance(count: number): void {
    const window = this.window;
    for (this.#at = 0; this.#at < count; this.#at++) this.#place(window[this.#at] as Entry);
    while (this.#prose.length === 0 && this.#goesOn(window[this.#at])) this.#at++;
    this.window = window.slice(this.#at);
    this.#characters = this.window.reduce((sum, { record }) => sum + record.text.length, 0);
    this.#wordings = undefined;
  }

  /** Moves that follow each other, and their captions, need no look ahead. */
  #goesOn(entry: Entry | undefined): boolean {
    const list = this.#list;
    if (!entry || !list) return false;
    if (list.take(entry)) return true;
    const { shape } = entry.record;
    if (entry.brackets || !shape || !list.layout?.companions.has(shape)) return false;
    list.passOver(entry, true);
    return true;
  }

  #place(entry: Entry): void {
    const { record, brackets } = entry;
    const isMarker = record.form === 'marker';
    if (isMarker || (this.#list?.first.brackets ?? brackets) !== brackets) this.#endList();
    if (isMarker) return this.choice.mark(entry);

    const list = this.#list;
    const isCompanion = list?.layout?.companions.has(record.shape);
    if (list?.has(entry)) {
      if (this.#prose.length > 0 && this.#startsAnew(list, entry)) this.#begin(list.layout, entry);
    } else if (!list && !record.notation && showsPosition(record)) {
      this.#begin(undefined, entry);
    } else if (brackets) {
      if (brackets !== (this.window[this.#at - 1] ?? list?.last)?.brackets)
        this.#tryBrackets(entry);
    } else if (record.blanks.length > 1 && !isCompanion) {
      this.#tryLines(entry);
    }
    if (!record.notation) this.choice.notice(entry);
    if (this.#list?.take(entry)) return void (this.#prose = []);

    const kind = this.#list?.passOver(entry, this.#prose.length === 0);
    const isProse =
      record.position === undefined && !brackets && !isCompanion && kind !== 'half a move';
    if (isProse && /[\p{L}>]/u.test(record.text))
      this.#prose = [...this.#prose, entry].slice(-LINES_ABOVE);
  }

  /** `moves = [one, two]` is a list even though it cannot be read, and `[one, two]` is none. */
  #tryBrackets(entry: Entry): void {
    const ahead = this.window.slice(this.#at, this.#at + LONGEST_OPENING);
    const items = ahead.filter(({ brackets }) => brackets === entry.brackets);
    const { main } = new Wordings(items, this.#brief);
    if (main || entry.brackets?.isNamed) this.#begin(main, entry);
  }

  /** One move in another wording is a remark on the list at hand, as `A->C` among sentences is. Two are a list. */
  #tryLines(entry: Entry): void {
    const list = this.#list;
    this.#wordings ??= new Wordings(
      this.window.filter(({ brackets }) => !brackets),
      this.#brief,
    );
    const layout = this.#wordings.layoutOf(entry.record);
    if (!layout) return;
    const isLone = !list?.layout || list.sheet.length === 1;
    const needed = isLone ? (!list || this.#prose.length > 0 ? 1 : 2) : layout.main.fewestMoves;
    if (this.#movesAhead(layout, list?.layout).length >= needed) this.#begin(layout, entry);
  }

  /** After prose such as `No. Again:`, a list goes on unless its next moves fit the start better. */
  #startsAnew(list: List, entry: Entry): boolean {
    const { sheet, layout, legend, stop } = list;
    if (!this.#brief.extract && sheet.length > 1) return false;
    if (!layout) return entry.record.position === sheet.puzzle.from && sheet.length > 0;
    const { step } = layout.moveIn(entry.record) as Written;
    // `5.` goes on from `4.`, and no list begins with `3.`
    if (!stop && step !== undefined && step - 1 === list.step) return false;
    if (stop || sheet.passes) return true;
    if (step !== undefined && step > 1) return false;

    // A tie goes to a new `1.`. Where each move has its explanation, one or two may fit the start by chance.
    const isExplained = ++this.#gaps === sheet.length && sheet.length > 1;
    const margin = step !== undefined ? -1 : isExplained ? 2 : 0;
    const moves = this.#movesAhead(layout);
    const goingOn = legend.legalRun(moves, sheet.position);
    // `Wait, that is wrong. Instead:` may take the last move back, whether that was legal or not.
    const { from = '', to = '' } = layout.moveIn(list.last.record) ?? {};
    const instead = sheet.hasFault ? moves : [{ from: to, to: from }, ...moves];
    const fails = goingOn < moves.length && !isExplained;
    const isStuck = sheet.hasFault ? sheet.legalMoves === sheet.length - 1 : fails;
    if (isStuck && legend.legalRun(instead, sheet.position) === instead.length)
      list.refuse(entry, 'this may replace the move before it. End with the whole list.');
    return legend.legalRun(moves) > (sheet.hasFault ? 0 : goingOn) + margin;
  }

  /** From here on, as far as it takes to see the names of all the pegs, or up to a rival's next move. */
  #movesAhead(layout: Layout, rival?: Layout): Written[] {
    const { brackets } = this.window[this.#at] as Entry;
    const [moves, names] = [[] as Written[], new Set<unknown>()];
    for (let at = this.#at; at < this.window.length && moves.length < LONGEST_OPENING; at++) {
      const { record, brackets: own } = this.window[at] as Entry;
      if (record.form === 'marker' || own !== brackets) break;
      const move = layout.moveIn(record);
      const hasEnough = names.size >= this.#brief.pegs && moves.length > 2;
      if (move) moves.push(move);
      else if (rival?.moveIn(record) || (hasEnough && !layout.companions.has(record.shape))) break;
      if (move) names.add(move.from ?? move.to).add(move.to);
    }
    return moves;
  }

  #begin(layout: Layout | undefined, entry: Entry): void {
    const before = this.#list;
    const above = [...(before?.sheet.length === 1 ? [before.last] : []), ...this.#prose];
    // Should the list before count after all, this line is one that it has not played.
    if (this.#prose.length === 0 && !entry.brackets) before?.passOver(entry, true);
    this.#endList();
    this.choice.begin();
    const opening = layout ? this.#movesAhead(layout) : [];
    const odd = layout && !entry.brackets ? this.#moveAbove(layout, above, opening) : undefined;
    // `Solving 3 disks: A -> C` is a title, whatever it ends with.
    const isTitle =
      odd?.move.disk === undefined && /\d dis[ck]\w{0,9}s\b/.test(odd?.line.record.text ?? '');
    if (odd && !isTitle) {
      const first = { ...odd.line, record: odd.record };
      this.#list = new List(this.#brief, layout, first, [odd.move, ...opening]);
      this.#list.oddFirst = odd.line;
      return this.#list.play(odd.move, first);
    }
    const last = entry.brackets ? undefined : above.at(-1);
    this.#list = new List(this.#brief, layout, entry, opening);
    if (odd) this.#list.note(odd.line, 'a move');
    else if (last) this.#list.passOver(last, entry.line <= last.line + 1);
  }

  /** A list's first move may follow a prompt, as in `Disks? A->C`, or be in other words than the rest. */
  #moveAbove(layout: Layout, above: Entry[], rest: Written[]): OddMove | undefined {
    const legend = new Legend(this.#brief, rest);
    const isPeg = (name: string): boolean =>
      legend.names.length < this.#brief.pegs || legend.names.includes(name);
    const lines = above.filter(({ record }) => record.form !== 'comment' && !layout.moveIn(record));
    for (const line of lines.toReversed()) {
      for (const record of layout.endsOf(line.record.text, this.#lex)) {
        const move = layout.moveIn(record);
        if (move && !record.hasMoveInRemark && namesIn([move]).every(isPeg))
          return { line, record, move };
      }
    }
    // `Step 1: A→C` above `Step 2: A→B, C→B`
    const line = lines.at(-1);
    const columns = line?.record.notation && columnsOf([line.record], this.#brief);
    const move = columns && writtenOf(line.record.blanks, columns);
    const isNeeded = move && legend.legalRun([move, ...rest]) > 1 + legend.legalRun(rest);
    return isNeeded ? { line, record: line.record, move } : undefined;
  }

  #endList(): void {
    if (this.#list) this.choice.offer(this.#list);
    [this.#list, this.#prose, this.#gaps] = [undefined, [], 0];
  }
}

type OddMove = { line: Entry; record: Lexed; move: Written };
