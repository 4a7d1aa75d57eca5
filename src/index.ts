// The package root: the solver and the grader, with no server.
import { isBytes, toBytes, type ListOptions } from './grading/input/move-list.js';
import { snapshotOf, type SolveInput } from './client/options.js';
import type { Only, PegsOf, Solved, SummaryReply, VerifyReply } from './client/public-types.js';
import { startGrading } from './grading/grading.js';
import { answerIn, withCutOff } from './grading/input/answer.js';
import { READ_OPTION_NAMES } from './grading/input/options.js';
import { gradeView } from './protocol/views.js';
import { decode } from './protocol/wire.js';
import { parseCount, type Count } from './puzzle/count.js';
import type { Move } from './puzzle/move.js';
import type { Peg } from './puzzle/peg.js';
import { badValue, PuzzleError, refuseUnknown } from './puzzle/puzzle-error.js';
import { resolveGame, resolvePuzzle } from './puzzle/puzzle.js';
import { drawPuzzle, type RandomInput } from './solver/random.js';
import { solveNow, type Solution } from './solver/solution.js';
import { finish } from './solver/steps.js';
import type { TaskOptions } from './tasks/request.js';
import { tasksOf, type Task } from './tasks/tasks.js';

export { createBoard } from './client/create-board.js';
export type * from './client/public-types.js';
export type { Suggestion } from './grading/input/options.js';
export { UnreadableMoves } from './grading/reader/refusal.js';
export { PuzzleError, type Task, type TaskOptions };

type GradeInput = SolveInput & ListOptions;
type Drawn<P extends Peg> = { puzzle: SummaryReply<P>['puzzle']; seed: number };

const SOLVE_OPTIONS = ['disks', 'from', 'to', 'pegs', 'rules', 'algorithm'] as const;

/** Batches double in size, so the first move comes soon and later ones cost little. */
const FIRST_BATCH_MOVES = 64;
const MAX_BATCH_MOVES = 8192;

/** Throws a `PuzzleError` that names the cause when the puzzle, or later an offset, is not valid. */
export function solve<O extends SolveInput>(options: Only<O, SolveInput>): Solved<PegsOf<O>> {
  refuseUnknown(options, SOLVE_OPTIONS);
  const solution = solveNow(resolvePuzzle(options), options.algorithm);
  const { puzzle, totalMoves, provenShortest } = solution;
  const solved: Solved<Peg> = {
    puzzle,
    totalMoves,
    ...(provenShortest !== undefined && { provenShortest }),
    moves: (offset = 0n) => movesFrom(solution, offset),
    moveAt: (offset) => solution.moveAt(parseCount('offset', offset)),
    positionAt: (offset) => solution.positionAt(parseCount('offset', offset)),
    explain: (offset) => solution.explain(parseCount('offset', offset)),
    hint: (position) => finish(solution.hint(resolveGame(puzzle, position).position)),
  };
  return solved as Solved<PegsOf<O>>;
}

function* movesFrom(solution: Solution, start: Count): Generator<Move, void> {
  let offset = parseCount('offset', start);
  let size = FIRST_BATCH_MOVES;
  do {
    const batch = solution.batch(offset, size);
    // Inside a generator, an index is several times as fast as `yield*` or `for…of`.
    for (let index = 0; index < batch.length; index++) yield batch[index] as Move;
    offset += BigInt(size);
    size = Math.min(2 * size, MAX_BATCH_MOVES);
  } while (offset < solution.totalMoves);
}

/**
 * Draws a start position other than the goal. The same options and seed give the same puzzle in
 * every release.
 */
export function randomPuzzle<O extends RandomInput>(
  options: Only<O, RandomInput>,
): Drawn<PegsOf<O>> {
  refuseUnknown(options, ['disks', 'to', 'pegs', 'rules', 'seed', 'distance']);
  return drawPuzzle(snapshotOf(options));
}

/**
 * Grades a list. An illegal or unfinished list gets a verdict, and one that cannot be read throws
 * `UnreadableMoves`.
 */
export function verify<O extends GradeInput>(options: Only<O, GradeInput>): VerifyReply<PegsOf<O>> {
  refuseUnknown(options, [...SOLVE_OPTIONS, 'moves', ...READ_OPTION_NAMES]);
  const { moves, firstPeg, pegNames, diskNames, pattern, extract } = options;
  refuseOtherThan([0, 1], 'firstPeg', firstPeg);
  refuseOtherThan([true, false], 'extract', extract);
  const solution = solveNow(resolvePuzzle(options), options.algorithm);
  const grading = startGrading(solution, {
    firstPeg,
    extract,
    pegNames: pegNames?.toString(),
    diskNames: diskNames?.toString(),
    pattern: pattern === undefined ? undefined : [pattern].flat().map(String),
  });
  const answer = isBytes(moves) ? undefined : answerIn(moves, pattern !== undefined);
  grading.write(answer?.text ?? toBytes(moves as Uint8Array));
  const outcome = finish(grading.end(answer));
  if ('error' in outcome) throw outcome.error;
  return decode(
    withCutOff(gradeView(solution, outcome.grade), answer?.isCutOff ?? false),
  ) as VerifyReply<PegsOf<O>>;
}

/**
 * Draws distinct puzzles, each with a prompt and an answer. The same options give the same tasks in
 * every release.
 */
export function drawTasks(options: TaskOptions = {}): Generator<Task, void> {
  refuseUnknown(options, ['count', 'disks', 'from', 'to', 'moves', 'pegs', 'rules', 'seed']);
  return tasksOf(options);
}

function refuseOtherThan(allowed: unknown[], field: string, value: unknown): void {
  if (value === undefined || allowed.includes(value)) return;
  throw badValue(field, allowed.join(' or '), value);
}
