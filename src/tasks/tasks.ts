import type { Puzzle } from '../puzzle/puzzle.js';
import { solveNow } from '../solver/solution.js';
import { drawPuzzles } from './draw.js';
import { answerOf, promptFor } from './prompt.js';
import { requestOf, type TaskOptions } from './request.js';

/** A puzzle to put to a model. It is plain JSON, as `hanoi tasks` prints it. */
export interface Task extends Puzzle {
  /** Its place in its set, from 1. */
  readonly id: number;
  /** The fewest moves, in decimal. */
  readonly totalMoves: string;
  readonly prompt: string;
  /** A shortest solution, in the form that the prompt asks for. Null past 10,000 moves. */
  readonly answer: string | null;
}

const LONGEST_ANSWER = 10_000;

/** Draws all the puzzles at once, so that a set that cannot be filled throws before its first task. */
export function tasksOf(options: TaskOptions): Generator<Task, void> {
  return describe(drawPuzzles(requestOf(options)));
}

function* describe(puzzles: Puzzle[]): Generator<Task, void> {
  for (const [index, puzzle] of puzzles.entries()) {
    const solution = solveNow(puzzle);
    const { totalMoves } = solution;
    const answer =
      totalMoves > LONGEST_ANSWER ? null : answerOf(solution.moves(0n, LONGEST_ANSWER));
    yield {
      id: index + 1,
      ...puzzle,
      totalMoves: String(totalMoves),
      prompt: promptFor(puzzle),
      answer,
    };
  }
}
