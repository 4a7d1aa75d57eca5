// One list of moves in a text. It plays its moves, and records any nearby text that could be a move
// too.
import type { Attempt } from '../../../puzzle/board.js';
import { largestMisplaced, pegOf } from '../../../puzzle/position.js';
import { plural } from '../../../puzzle/wording.js';
import { PlayedMoves } from '../../feedback/played-moves.js';
import type { ReadContext } from '../context.js';
import type { Layout, ParsedMove } from '../learn/layout.js';
import { NameMap, namesIn, NO_PEG } from '../learn/name-map.js';
import { passageOf, type Entry, type TextRecord, type ListedMove } from '../lex/record.js';
import { askForNames } from '../peg-names.js';
import { refusalAt, shortened, type Refusal } from '../refusal.js';
import { classify, type SkippedKind } from './skipped.js';

const MAX_CACHED_MOVES = 256;
const HEADING = /^\s*(?:#|\*\*.*\*\*:?\s*$)/;
const PROBLEMS = {
  'half a move': 'this is not one whole move',
  ellipsis: 'moves seem to be left out',
  'a move': 'this looks like a move, but it is not written like the others',
};

/** An entry that was not played, and how many of the list's moves stand above it. */
export interface SkippedEntry {
  readonly entry: Entry;
  readonly movesBefore: number;
}

/** Whether the record shows the current position. A line such as `Goal: [] [] [2, 1]` does not. */
export function showsPosition({ position, text }: TextRecord): boolean {
  return position !== undefined && !/^\W*(?:the )?(?:goal|target|desired)\b/i.test(text);
}

export class List {
  /**
   * How the list writes its moves. It is undefined for a list of positions, where each change of
   * position is a move.
   */
  readonly layout: Layout | undefined;
  /** The list's first entry, and its first moves, from which the peg and disk names are learned. */
  readonly first: Entry;
  readonly firstMoves: ParsedMove[];
  readonly nameMap: NameMap;
  readonly played: PlayedMoves;
  /** The graded moves, if the context keeps them. */
  readonly listed: ListedMove[] = [];
  /** The entry of the last move, and that move's own number if it has one, as in `4.` */
  last: Entry;
  step: number | undefined;
  /** How many lines of text the list takes. */
  usedLines = 0;
  /** The entry at which the list broke off, such as half a move or an ellipsis. */
  stop: { entry: Entry; kind: SkippedKind } | undefined;
  /** A reason to refuse the list even if it is a solution. */
  refusal: Refusal | undefined;

  /** The line of the first move, if it has other words too and so may be a title. */
  possibleTitle: Entry | undefined;
  /** The first text that could be a move above the list, among its moves, and below its last. */
  moveAbove: SkippedEntry | undefined;
  moveWithin: SkippedEntry | undefined;
  moveBelow: SkippedEntry | undefined;
  /** The first prose between the moves. It may take a move back, or describe one. */
  proseWithin: SkippedEntry | undefined;
  #proseBelow: SkippedEntry | undefined;

  readonly #context: ReadContext;
  /** A long list repeats a few dozen records, so the move for each is cached. */
  readonly #cachedMoves = new Map<TextRecord, Attempt>();

  constructor(
    context: ReadContext,
    layout: Layout | undefined,
    first: Entry,
    firstMoves: ParsedMove[],
  ) {
    this.#context = context;
    this.layout = layout;
    this.first = this.last = first;
    this.firstMoves = firstMoves;
    this.nameMap = new NameMap(context, firstMoves);
    this.played = new PlayedMoves(context.solution, context.start);
    if (layout && first.record.shape !== layout.sample.shape) this.possibleTitle = first;
  }

  /** Whether the list is written as `moves = […]`, or is a single `move = […]`. */
  get isNamed(): boolean {
    const isNamedMove =
      this.played.length === 1 && /\bmove\W{0,3}= ?[[(]/i.test(this.first.record.text);
    return isNamedMove || this.first.brackets?.isNamed === true;
  }

  has({ record, brackets }: Entry): boolean {
    const isMove = this.layout
      ? this.layout.moveIn(record)
      : !record.notation && showsPosition(record);
    return !!isMove && brackets === this.first.brackets;
  }

  /** Plays the entry if it is one of this list's moves, and returns whether it was. */
  take(entry: Entry): boolean {
    if (entry.brackets !== this.first.brackets) return false;
    const known = this.stop ? undefined : this.#cachedMoves.get(entry.record);
    const written = known ? undefined : this.layout?.moveIn(entry.record);
    if (known) this.#use(entry, known);
    else if (written) this.play(written, entry);
    else if (!this.layout && this.has(entry)) this.#playTo(entry);
    else return false;
    return true;
  }

  play(written: ParsedMove, entry: Entry): void {
    const { played, stop, nameMap } = this;
    const { from, to, step } = written;
    // If more moves follow half a move, such as `Move disk 2 from A to None`, the list did not just
    // break off, and is refused.
    if (stop?.kind === 'half a move' && !stop.entry.record.isBroken) {
      this.#refuseAs(stop.entry, stop.kind);
    }
    if (stop) return;
    // A repeated number, such as a second `3.`, may correct the earlier move.
    if (step !== undefined && step > 1 && step <= (this.step ?? 0)) this.noteMove(entry);
    this.step = step;
    if (this.#repeatsHeading(written, entry)) {
      this.noteMove(this.last);
      return this.#use(entry);
    }

    const move = nameMap.attemptOf(written, played);
    if (!played.hasFault && (move.from === NO_PEG || move.to === NO_PEG)) {
      const names = [...new Set([...nameMap.names, ...namesIn([written])])];
      this.refusal ??= askForNames(names, entry.line, this.#context, played.length);
    }
    this.#use(entry, move);
    const { hasMoveInRemark, position } = entry.record;
    const isPlain = typeof from === 'string' && typeof to === 'string' && step === undefined;
    if (hasMoveInRemark) this.noteMove(entry);
    else if (isPlain && position === undefined && this.#cachedMoves.size < MAX_CACHED_MOVES) {
      this.#cachedMoves.set(entry.record, move);
    }
    if (position !== undefined) played.claim(position, entry.line);
  }

  /**
   * Records an entry that is not one of the list's moves.
   * @param isBeside Whether no prose stands between the entry and the moves.
   */
  skip(entry: Entry, isBeside: boolean): SkippedKind {
    const { layout, played } = this;
    const { record, brackets } = entry;
    if (layout && showsPosition(record)) played.claim(record.position ?? '', entry.line);
    const isItem = !!brackets && brackets === this.first.brackets;
    const kind =
      isItem && record.position === undefined ? 'half a move' : classify(record, layout, played);
    const isHeading = kind !== 'ellipsis' && this.#followsEmptyLine(entry);

    if (isBeside && !isHeading && !played.hasFault && !this.stop) this.#checkNeighbour(entry, kind);
    if (kind !== 'remark' || this.#hasNextNumber(record)) this.noteMove(entry);
    else if (this.#isProse(record)) this.#proseBelow ??= { entry, movesBefore: played.length };
    return isHeading ? 'remark' : kind;
  }

  /**
   * Forgets the text that was skipped before the first move, because it is neither between the
   * moves nor below them.
   */
  forgetTextAbove(): void {
    if (this.played.length === 0) this.moveBelow = this.#proseBelow = undefined;
  }

  /** Notes text that could be a move, below the moves so far. */
  noteMove(entry: Entry): void {
    const { stop, first, played } = this;
    // A move that was cut short has no destination. One that has it is just worded differently, as
    // in `Move the last to C`.
    const hasEnd = !entry.brackets && entry.record.tokens.some(({ label }) => label === 'to');
    const isRestOfBrokenList =
      stop &&
      !(hasEnd && entry === stop.entry) &&
      (entry.line === stop.entry.line || (entry.brackets && entry.brackets === first.brackets));
    if (!isRestOfBrokenList) this.moveBelow ??= { entry, movesBefore: played.length };
  }

  /**
   * Text that looks like a move, right beside the moves, either ends the list or gets it refused.
   */
  #checkNeighbour(entry: Entry, kind: SkippedKind): void {
    const { played, last, layout } = this;
    const { extract } = this.#context;
    if (kind === 'half a move' || kind === 'ellipsis') {
      // `moves = [[1, "A", "C"]` may lack only its last bracket.
      const isLostBracket = played.passes && !!entry.brackets && entry.record.tokens.length === 0;
      const isEllipsisAbove = played.length === 0 && kind === 'ellipsis';
      if (extract && played.length > 0 && !played.passes) this.stop = { entry, kind };
      else if (!isLostBracket && !isEllipsisAbove) this.#refuseAs(entry, kind);
    } else if (kind === 'a move' || (kind === 'like a move' && !extract)) {
      const isNextLine = entry.textLines <= last.textLines + 1;
      if (isNextLine && !layout?.recurringShapes.has(entry.record.shape)) {
        this.#refuseAs(entry, 'a move');
      }
    }
  }

  /** Whether an empty line separates the entry from the moves above it, as it does a heading. */
  #followsEmptyLine({ line, textLines, brackets }: Entry): boolean {
    const { last } = this;
    const followsEmptyLine = line > last.line + last.span && textLines === last.textLines + 1;
    return this.#context.extract && !brackets && followsEmptyLine;
  }

  /**
   * Whether the record continues the numbering, as `7. Put the last one on top` does below six
   * numbered moves.
   */
  #hasNextNumber({ tokens: [first] }: TextRecord): boolean {
    return first?.label === 'step' && Number(first.value) - 1 === this.step;
  }

  #isProse({ words, form, shape, position, stack }: TextRecord): boolean {
    const isBoard = position !== undefined || stack !== undefined;
    return (
      words.length > 0 && form !== 'comment' && !isBoard && !this.layout?.recurringShapes.has(shape)
    );
  }

  /**
   * Whether this move repeats the heading above it, such as `**Step 2: Move disk 3 from A to C**`.
   */
  #repeatsHeading({ disk, from, to }: ParsedMove, { record }: Entry): boolean {
    const above = this.last.record;
    if (!HEADING.test(above.text) || HEADING.test(record.text)) return false;
    const move = this.layout?.moveIn(above);
    return move?.to === to && move.from === from && move.disk === disk;
  }

  #refuse(entry: Entry, reason: string): void {
    this.refusal ??= refusalAt(entry, reason, this.played.length);
  }

  #refuseAs(entry: Entry, problem: keyof typeof PROBLEMS): void {
    const example = shortened(this.layout?.sample.text ?? '[1, "A", "C"]').replace(/\.$/, '');
    this.#refuse(entry, `${PROBLEMS[problem]}. Write each move like this: ${example}.`);
  }

  #playTo(entry: Entry): void {
    const [before, after = ''] = [this.played.position, entry.record.position];
    const disk = largestMisplaced(before, after);
    const smaller = before.length - disk + 1;
    if (this.played.hasFault || after === before) this.#use(entry);
    else if (after.length !== before.length) {
      this.#refuse(entry, `show each of the puzzle's ${plural(before.length, 'disk')} once.`);
    } else if (after.slice(smaller) !== before.slice(smaller)) {
      this.#refuse(entry, 'more than one disk has moved. Show the position after every move.');
    } else this.#use(entry, { disk, from: pegOf(before, disk), to: pegOf(after, disk) });
  }

  #use(entry: Entry, move?: Attempt): void {
    if (this.usedLines === 0 || entry.textLines > this.last.textLines) this.usedLines += entry.span;
    this.last = entry;
    if (this.moveBelow ?? this.#proseBelow) {
      this.moveWithin ??= this.moveBelow;
      this.proseWithin ??= this.#proseBelow;
      this.moveBelow = this.#proseBelow = undefined;
    }
    if (!move) return;
    if (this.#context.keepsMoves && !this.played.hasFault) {
      this.listed.push({ ...move, ...passageOf(entry) });
    }
    this.played.play(move, entry.line);
  }
}
