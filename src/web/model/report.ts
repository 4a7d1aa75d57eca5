// Grades a text with the service's own reader, and keeps its moves for a replay.
import { UnreadableMoves, Verifier, type ListedMove } from '../../reader/verifier.js';
import { delay } from '../../playback/timing.js';
import type { ReadingOptions } from '../../protocol/list-link.js';
import { Board } from '../../puzzle/board.js';
import { moveOf, type AnyMove } from '../../puzzle/move.js';
import type { AnyPeg } from '../../puzzle/peg.js';

import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { rulesOf } from '../../puzzle/rules.js';
import { formatCount, plural } from '../../puzzle/wording.js';

export interface Report {
  readonly tone: 'solved' | 'open' | 'fault';
  readonly verdict: string;
  readonly note?: string | null;
  /** The reading option that the note asks for. */
  readonly advisedOption?: string;
  /** The legal moves, and the line of each. */
  readonly moves: readonly AnyMove[];
  readonly lines: readonly number[];
  /** The index of the first move that came no closer to the goal. */
  readonly firstWasted?: number | null;
  /** The illegal move that follows `moves`. */
  readonly illegal?: ListedMove;
  /** The line that is illegal or cannot be read. */
  readonly badLine?: number;
  /** Whether the legal moves stop short of the goal, where the solver can take over. */
  readonly canBeFinished?: boolean;
  /** Another number of disks, which the list does solve. */
  readonly solvedDisks?: number;
}

/** The browser gets a turn after each piece of this many characters. */
const PIECE_LENGTH = 100_000;

/** Null when `signal` aborts. */
export async function reportOn(
  text: string,
  puzzle: AnyPuzzle,
  options: ReadingOptions,
  signal: AbortSignal,
): Promise<Report | null> {
  const collector = new MoveCollector(puzzle);
  const { moves, lines, onMove } = collector;
  try {
    const verifier = new Verifier(puzzle, { ...options, onMove });
    for (let start = 0; start < text.length && !verifier.isDecided; start += PIECE_LENGTH) {
      if (start > 0) await delay(0);
      if (signal.aborted) return null;
      verifier.write(text.slice(start, start + PIECE_LENGTH));
    }
    const grade = verifier.end();
    const { outcome, advice, cause } = grade.feedback;
    const { skippedLines } = grade.read;
    const skipped =
      skippedLines > 0 && grade.legalMoves > 0
        ? `Passed over ${plural(skippedLines, 'line')} with no move.`
        : '';
    const isSolved = grade.position === puzzle.to;
    return {
      tone: grade.fault ? 'fault' : isSolved ? 'solved' : 'open',
      verdict: outcome,
      note: `${advice} ${skipped}`.trim(),
      moves,
      lines,
      firstWasted: grade.firstWasted,
      illegal: collector.illegal,
      badLine: collector.illegal?.line ?? grade.read.stoppedAt?.line,
      canBeFinished: collector.canBeFinished,
      solvedDisks: cause?.name === 'other-size' ? cause.sizes[0] : undefined,
    };
  } catch (error) {
    if (error instanceof PuzzleError) {
      const verdict = 'This cannot be checked.';
      const { message: note, field: advisedOption } = error;
      return { tone: 'fault', verdict, note, advisedOption, moves: [], lines: [] };
    }
    if (!(error instanceof UnreadableMoves)) throw error;
    const verdict = `Line ${formatCount(error.line)} cannot be read.`;
    const { message: note, option: advisedOption, line: badLine } = error;
    const { canBeFinished } = collector;
    return { tone: 'fault', verdict, note, advisedOption, moves, lines, badLine, canBeFinished };
  }
}

/** Collects the legal moves, each with its disk. */
class MoveCollector {
  readonly moves: AnyMove[] = [];
  readonly lines: number[] = [];
  illegal: ListedMove | undefined;
  readonly #board: Board<AnyPeg>;

  constructor(readonly puzzle: AnyPuzzle) {
    this.#board = new Board(puzzle.from, rulesOf(puzzle));
  }

  get canBeFinished(): boolean {
    return this.moves.length > 0 && this.#board.position !== this.puzzle.to;
  }

  readonly onMove = (listed: ListedMove): void => {
    const move = this.#board.judge(listed);
    if ('reason' in move) return void (this.illegal = listed);
    this.#board.apply(move);
    this.moves.push(moveOf(move.disk, move.from, move.to));
    this.lines.push(listed.line);
  };
}
