// Grades a text. The API, the library, the commands and the page all call this module.
import type { WordedError } from '../puzzle/message.js';
import type { Grade } from '../solver/grader.js';
import type { Solution } from '../solver/solution.js';
import type { Steps } from '../solver/steps.js';
import { errorFor } from './advice/refusal-error.js';
import { findAdvice } from './advice/suggest.js';
import { causeOf, type Ending } from './feedback/causes.js';
import { feedbackOn, type Feedback, type ReadPart } from './feedback/feedback.js';
import { mayBeContinued, SPREAD_OVER_TURNS } from './input/answer.js';
import { isBinary } from './input/decoder.js';
import type { ReadOptions } from './input/options.js';
import { contextOf, type ReadContext, type ReaderOptions } from './reader/context.js';
import type { ListedMove, Passage } from './reader/lex/record.js';
import { unmatchedLinesWithPegs } from './reader/pattern/unmatched.js';
import { Reader, type ReadText } from './reader/reader.js';
import { shortened, type Refusal } from './reader/refusal.js';

export interface ListGrade extends Grade {
  readonly read: ReadPart;
  readonly feedback: Feedback;
}

interface Read {
  /** The moves that were graded, if `keepsMoves` is set. An illegal move is the last of them. */
  readonly moves: readonly ListedMove[];
  /**
   * The options that applied. Of several sets of `pegNames` or `diskNames`, only the one that the
   * list uses is kept.
   */
  readonly options: ReadOptions;
}

/** A text gets a grade, or an error that says why it cannot be read, and where. */
export type Outcome = Read &
  ({ readonly grade: ListGrade } | { readonly error: WordedError; readonly passage: Passage });

/** What is known of where a text came from. */
export interface Source {
  /** How the program that printed the text failed, if `hanoi run` saw it fail. */
  readonly ending?: Ending;
  /** What else the model said in a conversation: its earlier turns, and its tool calls. */
  readonly earlierTurns?: readonly string[];
}

export interface Grading {
  /** The number of distinct records in the reader's look-ahead. They make up most of its memory. */
  readonly heldRecords: number;
  write(piece: string | Uint8Array): void;
  end(source?: Source): Steps<Outcome>;
}

/**
 * Matches sentences or markup, such as `I give up.` or `**Moves**`. These suggest a model's answer
 * and not a program's output.
 */
const PROSE = /\p{L} \p{L}{1,30}\.(?: |$)|\*\*\w|```|\bI\b/u;

const SPREAD: Refusal = { line: 1, detail: SPREAD_OVER_TURNS, movesBefore: 0 };

/** Grades a text as it arrives, in flat memory. Throws a `PuzzleError` for a wrong option. */
export function startGrading(solution: Solution, options: ReaderOptions): Grading {
  return prepareGrading(solution, options)();
}

/** For many texts with the same puzzle and options: returns a function that starts each one's grading. */
export function prepareGrading(solution: Solution, options: ReaderOptions): () => Grading {
  const context = contextOf(solution.withDefaultAlgorithm(), options);
  return () => new TextGrading(context, options);
}

class TextGrading implements Grading {
  readonly #options: ReaderOptions;
  readonly #context: ReadContext;
  readonly #reader: Reader;

  constructor(context: ReadContext, options: ReaderOptions) {
    this.#options = options;
    this.#context = context;
    this.#reader = new Reader(this.#context);
  }

  get heldRecords(): number {
    return this.#reader.heldRecords;
  }

  write(piece: string | Uint8Array): void {
    this.#reader.body.write(piece);
  }

  *end({ ending, earlierTurns = [] }: Source = {}): Steps<Outcome> {
    const text = this.#reader.end();
    const { played } = text;
    const isSpread = !played.passes && (yield* this.#mayNeedAny(earlierTurns, played.length > 0));
    const refusal = isSpread ? SPREAD : text.refusal;
    const { nameMap, listed = [] } = text.selector.best ?? {};
    const { firstPeg, pattern, extract } = this.#options;
    const pegNames = nameMap?.naming?.given?.join();
    const diskNames = nameMap?.diskNames?.join();
    const options = { firstPeg, pegNames, diskNames, pattern, extract };
    if (!refusal) return { moves: listed, options, grade: yield* this.#grade(text, ending) };

    const subject = {
      solution: played.solution,
      options: this.#options,
      rows: this.#reader.body.sample,
    };
    const needsNoAdvice = isSpread || isBinary(this.#reader.body.head);
    const advice = needsNoAdvice ? undefined : yield* findAdvice(subject, text, this.#context);
    return {
      moves: listed.slice(0, refusal.movesBefore),
      options,
      error: errorFor(refusal, played.legalMoves, advice),
      passage: refusal.passage ?? { line: refusal.line, column: 0, text: '' },
    };
  }

  /** Whether an earlier turn of the conversation may hold the answer, or its first moves. */
  *#mayNeedAny(turns: readonly string[], hasOwnMoves: boolean): Steps<boolean> {
    for (const turn of turns) {
      const grading = new TextGrading(this.#context, this.#options);
      grading.write(turn);
      const outcome = yield* grading.end();
      if ('error' in outcome || mayBeContinued(outcome.grade)) return true;
      if (!hasOwnMoves && outcome.grade.read.firstLine !== null) return true;
    }
    return false;
  }

  *#grade(text: ReadText, endingOfRun: Ending | undefined): Steps<ListGrade> {
    const { played, skippedLines, selector } = text;
    const { grader, puzzle, firstLine, lastLine, wrongBoardLine } = played;
    const { best: list, earlier } = selector;
    const { nameMap, stop } = list ?? {};

    const grade = yield* grader.grade();
    const ending = endingOfRun ?? this.#reader.body.crash.endingBelow(list?.last.line ?? 0);
    const cause = yield* causeOf(played, ending, earlier?.played);
    const stoppedAt = stop
      ? { line: stop.entry.line, text: shortened(stop.entry.record.text) }
      : null;
    const read = { firstLine, lastLine, skippedLines, stoppedAt, wrongBoardLine };
    const [unmatched] = unmatchedLinesWithPegs(text.unmatchedLines, nameMap?.names ?? []);
    const feedback = feedbackOn({
      puzzle,
      grader,
      grade,
      cause,
      read,
      names: nameMap?.names.map((name) => ({ name, peg: nameMap.naming?.pegOf(name) ?? name })),
      earlierLine: earlier?.first.line,
      unmatchedLine: unmatched ? { line: unmatched.line, text: shortened(unmatched.text) } : null,
      mayBePrinted: cause !== null && this.#mayBePrinted(text),
    });
    const { verdict, legalMoves, position, remaining, firstWasted, fault } = grade;
    return { verdict, legalMoves, position, remaining, firstWasted, fault, read, feedback };
  }

  #mayBePrinted({ entries, selector: { best: list, marker } }: ReadText): boolean {
    const hasProse = entries.some((entry) => !list?.has(entry) && PROSE.test(entry.record.text));
    return !(hasProse || this.#reader.body.hasReasoning || marker || list?.first.brackets);
  }
}
