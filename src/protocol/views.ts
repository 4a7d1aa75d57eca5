// Converts the solver's results into reply bodies. It uses neither zod nor Node, so the library and
// the page can share it.
import { Board } from '../puzzle/board.js';
import { toStacks } from '../puzzle/position.js';
import { rulesOf } from '../puzzle/rules.js';
import type { ListGrade } from '../grading/grading.js';
import type { Solution } from '../solver/solution.js';
import type { PositionBody, Snapshot, Totals, VerifyBody } from './replies.js';

export function solvedView({ puzzle, totalMoves, provenShortest }: Solution): Totals {
  const view: Totals = { puzzle, totalMoves: String(totalMoves) };
  if (provenShortest !== undefined) view.provenShortest = provenShortest;
  return view;
}

export function snapshotView(solution: Solution, offset: bigint): Snapshot {
  const position = solution.positionAt(offset);
  const stacks = toStacks(position, rulesOf(solution.puzzle).pegs);
  // `Object.assign` is much faster than a spread here on Node 20, where V8 gives each spread object
  // its own hidden class.
  return Object.assign(solvedView(solution), { offset: String(offset), position, stacks });
}

export function positionView(solution: Solution, offset: bigint): PositionBody {
  return { ...snapshotView(solution, offset), move: solution.moveAt(offset) };
}

export function gradeView(solution: Solution, grade: ListGrade): VerifyBody {
  const { verdict, legalMoves, position, remaining, firstWasted, fault, read, feedback } = grade;
  const board = new Board(position, rulesOf(solution.puzzle));
  const text = `${feedback.outcome} ${feedback.advice}`.trimEnd();
  return Object.assign(solvedView(solution), {
    verdict,
    legalMoves,
    position,
    remaining: remaining?.toString() ?? null,
    firstWasted,
    fault,
    read,
    stacks: board.stacks,
    nextMoves: board.legalMoves(),
    feedback: { text, cause: feedback.cause?.name ?? null },
  });
}
