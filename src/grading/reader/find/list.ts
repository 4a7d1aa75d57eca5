// One list: its moves are played, and the lines among and beside them are noted for the last check.
import type { Attempt } from '../../../puzzle/board.js';
import { largestMisplaced, pegOf } from '../../../puzzle/position.js';
import { plural } from '../../../puzzle/wording.js';
import { Scoresheet } from '../../feedback/scoresheet.js';
import { judge, type Leftover } from '../check/leftovers.js';
import type { Layout, Written } from '../learn/layout.js';
import { Legend, namesIn, NO_PEG } from '../learn/legend.js';
import { passageOf, type Entry, type Lexed, type ListedMove } from '../lex/record.js';
import { askForNames } from '../peg-names.js';
import { refusalAt, shortened, type Refusal } from '../refusal.js';
import type { Brief } from '../brief.js';

const MOST_STRAYS = 100;
const MOST_KNOWN = 256;
const REPEAT = 'its number is given a second time. End with the whole list.';
const PROBLEMS = {
  'half a move': 'this is not one whole move',
  ellipsis: 'moves seem to be left out',
  'a move': 'this looks like a move, but it is not written like the others',
};

/** Not one that is only aimed at: `Goal: [] [] [2, 1]` */
export function showsPosition({ position, text }: Lexed): boolean {
  return position !== undefined && !/^\W*(?:the )?(?:goal|target|desired)\b/i.test(text);
}

export class List {
  /** Undefined in a list of positions, where each change is a move. */
  readonly layout: Layout | undefined;
  /** Its first entry, and the moves from there on that it was learned from. */
  readonly first: Entry;
  readonly opening: Written[];
  readonly legend: Legend;
  readonly sheet: Scoresheet;
  /** The graded moves, if the brief keeps them. */
  readonly listed: ListedMove[] = [];
  /** The first lines among and beside its moves that may be moves too. */
  readonly strays: { entry: Entry; kind: Leftover; movesBefore: number }[] = [];
  /** The entry of its last move, and the number that this has. */
  last: Entry;
  step: number | undefined;
  /** How many lines of text it takes. */
  usedLines = 0;
  /** Where it broke off. */
  stop: { entry: Entry; kind: Leftover } | undefined;
  /** The line of its first move, if that may be a title instead. */
  oddFirst: Entry | undefined;
  /** Holds if the list fails: a second `3.` may correct the first. */
  repeat: Refusal | undefined;
  refusal: Refusal | undefined;

  readonly #brief: Brief;
  /** A long list repeats a few dozen records, so each plain one is worked out once. */
  readonly #known = new Map<Lexed, Attempt>();

  constructor(brief: Brief, layout: Layout | undefined, first: Entry, opening: Written[]) {
    this.#brief = brief;
    this.layout = layout;
    this.first = this.last = first;
    this.opening = opening;
    this.legend = new Legend(brief, opening);
    this.sheet = new Scoresheet(brief.solution, brief.start);
    if (layout && first.record.shape !== layout.sample.shape) this.oddFirst = first;
  }

  has({ record, brackets }: Entry): boolean {
    const isMove = this.layout
      ? this.layout.moveIn(record)
      : !record.notation && showsPosition(record);
    return !!isMove && brackets === this.first.brackets;
  }

  /** Plays an entry if it is one of its moves, and says whether it was. */
  take(entry: Entry): boolean {
    if (entry.brackets !== this.first.brackets) return false;
    const known = this.stop ? undefined : this.#known.get(entry.record);
    const written = known ? undefined : this.layout?.moveIn(entry.record);
    if (known) this.#use(entry, known);
    else if (written) this.play(written, entry);
    else if (!this.layout && this.has(entry)) this.#playTo(entry);
    else return false;
    return true;
  }

  play(written: Written, entry: Entry): void {
    const { sheet, stop, legend } = this;
    const { from, to, step } = written;
    // A program goes on after `Move disk 2 from A to None`, and an answer that broke off does not.
    if (stop?.kind === 'half a move' && !stop.entry.record.isBroken)
      this.#object(stop.entry, stop.kind);
    if (stop) return;
    const move = legend.attemptOf(written, sheet);
    if (!sheet.hasFault && (move.from === NO_PEG || move.to === NO_PEG)) {
      const names = [...new Set([...legend.names, ...namesIn([written])])];
      this.refusal ??= askForNames(names, entry.line, this.#brief, sheet.length);
    }
    if (step !== undefined && step > 1 && step <= (this.step ?? 0))
      this.repeat ??= refusalAt(entry, REPEAT, sheet.length);
    this.step = step;
    this.#use(entry, move);
    const { hasMoveInRemark, position } = entry.record;
    const isPlain = typeof from === 'string' && typeof to === 'string' && step === undefined;
    if (hasMoveInRemark) this.note(entry, 'ellipsis');
    else if (isPlain && position === undefined && this.#known.size < MOST_KNOWN)
      this.#known.set(entry.record, move);
    if (position !== undefined) sheet.claim(position, entry.line);
  }

  /** An entry that is none of its moves. It is beside the list if no prose stands between them. */
  passOver(entry: Entry, isBeside: boolean): Leftover {
    const { layout, sheet } = this;
    const { record, brackets } = entry;
    const { extract } = this.#brief;
    if (layout && showsPosition(record)) sheet.claim(record.position ?? '', entry.line);
    const isItem = brackets && brackets === this.first.brackets;
    const kind =
      isItem && record.position === undefined ? 'half a move' : judge(record, layout, sheet);
    // An empty line sets a heading off: `**Move the largest disk to C**`
    const isSetOff =
      extract &&
      !brackets &&
      kind !== 'ellipsis' &&
      entry.line > this.last.line + this.last.span &&
      entry.textLines === this.last.textLines + 1;
    const isSure = isBeside && !isSetOff && !sheet.hasFault && !this.stop;
    const touches =
      entry.textLines <= this.last.textLines + 1 && !layout?.companions.has(record.shape);

    if (isSure && (kind === 'half a move' || kind === 'ellipsis')) {
      // `moves = [[1, "A", "C"]` may lack only its last bracket, and `...` above a list leaves nothing out.
      const isHarmless =
        sheet.length > 0
          ? sheet.passes && isItem && record.blanks.length === 0
          : kind === 'ellipsis';
      if (extract && sheet.length > 0 && !sheet.passes) this.stop = { entry, kind };
      else if (!isHarmless) this.#object(entry, kind);
    } else if (isSure && touches && (kind === 'a move' || (kind === 'like a move' && !extract))) {
      this.#object(entry, 'a move');
    } else if (!sheet.hasFault || this.strays.length > 0) {
      this.note(entry, kind);
    }
    return isSetOff ? 'remark' : kind;
  }

  note(entry: Entry, kind: Leftover): void {
    if (kind !== 'harmless' && this.strays.length < MOST_STRAYS)
      this.strays.push({ entry, kind, movesBefore: this.sheet.length });
  }

  refuse(entry: Entry, reason: string): void {
    this.refusal ??= refusalAt(entry, reason, this.sheet.length);
  }

  #object(entry: Entry, problem: keyof typeof PROBLEMS): void {
    const example = shortened(this.layout?.sample.text ?? '[1, "A", "C"]').replace(/\.$/, '');
    this.refuse(entry, `${PROBLEMS[problem]}. Write each move like this: ${example}.`);
  }

  #playTo(entry: Entry): void {
    const [before, after = ''] = [this.sheet.position, entry.record.position];
    const disk = largestMisplaced(before, after);
    const smaller = before.length - disk + 1;
    if (this.sheet.hasFault || after === before) this.#use(entry);
    else if (after.length !== before.length)
      this.refuse(entry, `show each of the puzzle's ${plural(before.length, 'disk')} once.`);
    else if (after.slice(smaller) !== before.slice(smaller))
      this.refuse(entry, 'more than one disk has moved. Show the position after every move.');
    else this.#use(entry, { disk, from: pegOf(before, disk), to: pegOf(after, disk) });
  }

  #use(entry: Entry, move?: Attempt): void {
    if (this.usedLines === 0 || entry.textLines > this.last.textLines) this.usedLines += entry.span;
    const { last, sheet } = this;
    this.last = entry;
    if (!move) return;
    if (this.#brief.keepsMoves && !sheet.hasFault)
      this.listed.push({ ...move, ...passageOf(entry) });
    sheet.play(move, entry.line);
    // `**Move disk 2 from A to C**` may be the heading of that same move.
    if (sheet.legalMoves === sheet.length - 1 && last.record.text === `**${entry.record.text}**`)
      this.#object(last, 'a move');
  }
}
