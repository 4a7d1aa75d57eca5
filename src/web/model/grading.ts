// Grades a submission in the browser, with the same code as the service.
import { sleep } from '../../client/timer.js';
import { startGrading, type ListGrade } from '../../grading/grading.js';
import type { ReadOptions, Suggestion } from '../../grading/input/options.js';
import type { ListedMove, Passage } from '../../grading/reader/lex/record.js';
import { UnreadableMoves } from '../../grading/reader/refusal.js';
import { runInSlices } from '../../playback/run-in-slices.js';
import type { Message } from '../../puzzle/message.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { solveInSteps } from '../../solver/solution.js';
import type { ListText } from './list-text.js';

/** A text and its reading options. It is plain JSON, so that it can be saved. */
export type Submission = ListText & ReadOptions;

export interface Refused {
  readonly reason: Message;
  /** The reading option that the error asks for. */
  readonly option?: string;
  readonly suggestion?: Suggestion;
  readonly passage?: Passage;
  /** The file could not be read at all, which says nothing of its list. */
  readonly isInvalid?: boolean;
}

export interface GradedSubmission {
  readonly outcome: ListGrade | Refused;
  /** The moves that were graded, including any illegal one. */
  readonly moves: readonly ListedMove[];
}

/** The browser gets to draw after each chunk of this many characters. */
const CHUNK_LENGTH = 100_000;

/** Resolves to null if `signal` aborts. */
export async function gradeSubmission(
  submission: Submission,
  puzzle: Puzzle,
  signal: AbortSignal,
): Promise<GradedSubmission | null> {
  const { text, readError, ...options } = submission;
  if (readError) return { outcome: { reason: readError, isInvalid: true }, moves: [] };
  try {
    const solution = await runInSlices(solveInSteps(puzzle), signal);
    if (!solution) return null;
    const grading = startGrading(solution, { ...options, keepsMoves: true });
    for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
      if (start > 0) await sleep(0);
      if (signal.aborted) return null;
      grading.write(text.slice(start, start + CHUNK_LENGTH));
    }
    const outcome = await runInSlices(grading.end(), signal);
    if (!outcome) return null;
    const { moves } = outcome;
    return {
      outcome: 'grade' in outcome ? outcome.grade : refusedFor(outcome.error, outcome.passage),
      moves,
    };
  } catch (error) {
    return { outcome: refusedFor(error), moves: [] };
  }
}

function refusedFor(error: unknown, passage?: Passage): Refused {
  if (error instanceof PuzzleError) return { reason: error.wording, option: error.field };
  if (!(error instanceof UnreadableMoves)) throw error;
  return { reason: error.wording, option: error.option, suggestion: error.suggestion, passage };
}

export function wholeLine(line: number): Passage {
  return { line, column: 0, text: '' };
}
