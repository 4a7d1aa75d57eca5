// Grades a paper with the service's own reader.
import { sleep } from '../../client/timer.js';
import type { ReadingOptions } from '../../grading/export/list-link.js';
import { inTurns } from '../../playback/in-turns.js';
import type { Message } from '../../puzzle/message.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { ListedMove, Passage } from '../../grading/reader/lex/record.js';
import { UnreadableMoves } from '../../grading/reader/refusal.js';
import { Verifier, type ListGrade } from '../../grading/reader/verifier.js';
import { solveInSteps } from '../../solver/solution.js';
import type { Paper } from './papers.js';

/** What a person handed in, and how to read it. It is plain JSON, so that it can be saved. */
export type Submission = Paper & ReadingOptions;

export interface Refused {
  readonly reason: Message;
  /** The reading option that it asks for. */
  readonly option?: string;
  readonly passage?: Passage;
}

export interface GradedPaper {
  readonly outcome: ListGrade | Refused;
  /** Those that were graded, the illegal one included. */
  readonly moves: readonly ListedMove[];
}

/** The browser gets a turn after each piece of this many characters. */
const PIECE_LENGTH = 100_000;

/** Null when `signal` aborts. */
export async function gradePaper(
  submission: Submission,
  puzzle: Puzzle,
  signal: AbortSignal,
): Promise<GradedPaper | null> {
  const { text, damage, ...options } = submission;
  if (damage) return { outcome: { reason: damage }, moves: [] };
  let verifier: Verifier | undefined;
  try {
    const solution = await inTurns(solveInSteps(puzzle), signal);
    if (!solution) return null;
    verifier = new Verifier(solution, { ...options, keepsMoves: true });
    for (let start = 0; start < text.length; start += PIECE_LENGTH) {
      if (start > 0) await sleep(0);
      if (signal.aborted) return null;
      verifier.write(text.slice(start, start + PIECE_LENGTH));
    }
    const outcome = await inTurns(verifier.end(), signal);
    return outcome && { outcome, moves: verifier.moves };
  } catch (error) {
    if (error instanceof PuzzleError) {
      return { outcome: { reason: error.wording, option: error.field }, moves: [] };
    }
    if (!(error instanceof UnreadableMoves)) throw error;
    const { wording, option, line } = error;
    const passage = verifier?.refusal?.passage ?? wholeLine(line);
    return {
      outcome: { reason: wording, option, passage },
      moves: verifier?.moves ?? [],
    };
  }
}

export function wholeLine(line: number): Passage {
  return { line, column: 0, text: '' };
}
