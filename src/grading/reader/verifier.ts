import { causeOf, type Ending } from '../feedback/causes.js';
import { feedbackOn, type Feedback, type ReadPart } from '../feedback/feedback.js';
import { option, say, type Message } from '../../puzzle/message.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { Grade } from '../../solver/grader.js';
import { Scoresheet } from '../feedback/scoresheet.js';
import type { Solution } from '../../solver/solution.js';
import type { Steps } from '../../solver/steps.js';
import { Body } from './body.js';
import { lastCheck } from './check/last-check.js';
import { Finder } from './find/finder.js';
import type { Entry, ListedMove } from './lex/record.js';
import { patternsFor } from './pattern/guesses.js';
import { Matches } from './pattern/matches.js';
import { Records } from './records.js';
import { shortened, UnreadableMoves, type Refusal } from './refusal.js';
import { briefOf, type Brief, type VerifyOptions } from './brief.js';

export interface ListGrade extends Grade {
  readonly read: ReadPart;
  readonly feedback: Feedback;
}

/** An answer has sentences or markup, and a program's output has few: `I give up.`, `**Moves**` */
const PROSE = /\p{L} \p{L}{1,30}\.(?: |$)|\*\*\w|```|\bI\b/u;

/** Grades a body as it arrives, in flat memory. */
export class Verifier {
  /** After `end`: the moves that were graded, the illegal one included, and what refuses the body. */
  moves: ListedMove[] = [];
  refusal: Refusal | undefined;
  /** After `end`: the set of `pegNames` that the list has. */
  pegNames: string | undefined;

  readonly #brief: Brief;
  readonly #options: VerifyOptions;
  readonly #body: Body;
  readonly #records: Records | Matches;
  #finder: Finder;

  /** Throws a `PuzzleError` for wrong `pegNames` or a wrong `pattern`. */
  constructor(solution: Solution, options: VerifyOptions) {
    const brief = (this.#brief = briefOf(solution.withDefaultAlgorithm(), options));
    const add = (entry: Entry): void => this.#finder.add(entry);
    const { pattern } = (this.#options = options);
    const records =
      pattern === undefined ? new Records(brief, add) : new Matches(pattern, brief.pegNames, add);
    this.#records = records;
    this.#finder = new Finder(brief, records.lex);
    this.#body = new Body(records, () => (this.#finder = new Finder(brief, records.lex)));
  }

  /** How many different records it is looking ahead over. They are most of its memory. */
  get heldRecords(): number {
    return new Set(this.#finder.window.map(({ record }) => record)).size;
  }

  write(piece: string | Uint8Array): void {
    this.#body.write(piece);
  }

  /**
   * Throws `UnreadableMoves`, or a `PuzzleError` when `firstPeg` is needed.
   * @param ofRun How the program that printed the body ended, where its runner saw it fail.
   */
  *end(ofRun?: Ending): Steps<ListGrade> {
    const [{ puzzle, solution, start }, body] = [this.#brief, this.#body];
    const refusalOfBody = body.end();
    const text = this.#finder.end();
    const { choice } = this.#finder;
    const { best: list, earlier, marker } = choice;
    const sheet = list?.sheet ?? new Scoresheet(solution, start);
    const { legend, stop, listed = [], usedLines = 0 } = list ?? {};
    const ending = ofRun ?? body.crash.endingBelow(list?.last.line ?? 0);
    const grade = yield* sheet.grader.grade();
    const cause = yield* causeOf(sheet, ending, earlier?.sheet);
    const hasCause = cause !== null && !ending;
    this.refusal = refusalOfBody ?? lastCheck(choice, text, hasCause, this.#brief);
    this.moves = listed.slice(0, this.refusal?.movesBefore);
    this.pegNames = legend?.naming?.given?.join();
    if (this.refusal) throw yield* this.#errorOf(this.refusal, sheet.legalMoves, text);

    const { grader, firstLine, lastLine, wrongBoardLine } = sheet;
    const stoppedAt = stop
      ? { line: stop.entry.line, text: shortened(stop.entry.record.text) }
      : null;
    const skippedLines = Math.max(0, this.#records.textLines + body.linesSetAside - usedLines);
    const read = { firstLine, lastLine, skippedLines, stoppedAt, wrongBoardLine };
    const names = legend?.names.map((name) => ({ name, peg: legend.naming?.pegOf(name) ?? name }));
    const hasProse = text.some((entry) => !list?.has(entry) && PROSE.test(entry.record.text));
    const mayBePrinted = !(hasProse || body.hasReasoning || marker || list?.first.brackets);
    const earlierLine = earlier?.first.line;
    const findings = { puzzle, grader, grade, cause, read, names, earlierLine, mayBePrinted };
    return { ...grade, read, feedback: feedbackOn(findings) };
  }

  *#errorOf(refusal: Refusal, moves: number, text: Entry[]): Steps<Error> {
    const { detail, line, option: advised } = refusal;
    if (advised === 'firstPeg') return new PuzzleError(advised, detail);
    const advice =
      advised === 'pattern' && !this.#brief.pattern ? yield* this.#advisePattern(text) : '';
    const legalMoves = Math.min(moves, refusal.movesBefore);
    return new UnreadableMoves(say`${detail}${advice}`, line, legalMoves, advised);
  }

  *#advisePattern(text: Entry[]): Steps<Message> {
    for (const pattern of patternsFor(text)) {
      if (yield* this.#passesWith(pattern))
        return say` It can be read with ${option('pattern', JSON.stringify(pattern))}.`;
    }
    return say` Any wording can be read with ${option('pattern')}: give one of its lines, with {from}, {to} and {disk} in place of the values.`;
  }

  /** A wrong guess at a pattern almost never makes a solution of the body. */
  *#passesWith(pattern: string): Steps<boolean> {
    try {
      const verifier = new Verifier(this.#brief.solution, { ...this.#options, pattern });
      verifier.write(this.#body.textIfShort ?? '');
      return (yield* verifier.end()).verdict === 'optimal';
    } catch {
      return false;
    }
  }
}
