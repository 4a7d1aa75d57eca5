import { PlayedMoves } from '../feedback/played-moves.js';
import { isBinary, NOT_TEXT } from '../input/decoder.js';
import { Body } from './body.js';
import { refusalOf } from './check/check.js';
import type { Reading } from './check/reading.js';
import type { ReadContext } from './context.js';
import { ListFinder } from './find/finder.js';
import type { Entry } from './lex/record.js';
import { Matches } from './pattern/matches.js';
import { Records } from './records.js';
import type { Refusal } from './refusal.js';

export interface ReadText extends Reading {
  /** The moves of the list that is graded. It is empty if there is none. */
  readonly played: PlayedMoves;
  /** How many lines with text are not part of that list. */
  readonly skippedLines: number;
  readonly refusal: Refusal | undefined;
}

/** Reads a text as it arrives, in flat memory, and plays the list that is to be graded. */
export class Reader {
  readonly body: Body;
  readonly #context: ReadContext;
  readonly #records: Records | Matches;
  #finder: ListFinder;

  /** Throws a `PuzzleError` for a wrong `pattern`. */
  constructor(context: ReadContext) {
    const add = (entry: Entry): void => this.#finder.add(entry);
    const records =
      context.patterns.length > 0 ? new Matches(context, add) : new Records(context, add);
    this.#context = context;
    this.#records = records;
    this.#finder = new ListFinder(context, records.lex);
    this.body = new Body(records, () => (this.#finder = new ListFinder(context, records.lex)));
  }

  /** The number of distinct records in the look-ahead. They make up most of the reader's memory. */
  get heldRecords(): number {
    return new Set(this.#finder.window.map(({ record }) => record)).size;
  }

  end(): ReadText {
    const body = this.body;
    const records = this.#records;
    const context = this.#context;
    const wrapper = body.end();
    const entries = this.#finder.end();
    const { selector, firstPossibleMove } = this.#finder;
    const unmatchedLines = records instanceof Matches ? records.unmatchedLines : [];
    const reading = { selector, entries, firstPossibleMove, unmatchedLines };

    const played = selector.best?.played ?? new PlayedMoves(context.solution, context.start);
    const skippedLines = Math.max(
      0,
      records.textLines + body.discardedLines - (selector.best?.usedLines ?? 0),
    );
    // A C program may print a stray zero byte, so a solution passes all the same.
    const notText =
      !played.passes && isBinary(body.head)
        ? { line: 1, detail: `From line 1, ${NOT_TEXT}`, movesBefore: 0 }
        : undefined;
    const refusal = wrapper ?? notText ?? refusalOf(reading, context);
    return { selector, entries, firstPossibleMove, unmatchedLines, played, skippedLines, refusal };
  }
}
