// The package root: the solver and the grader, with no server.
import type { VerifyReply } from './client/replies.js';
import { decode } from './client/wire.js';
import { isBytes, movesText, type ListOptions, type WrittenMove } from './client/move-list.js';
import { UnreadableMoves } from './reader/refusal.js';
import { Verifier } from './reader/verifier.js';
import { gradeView } from './protocol/views.js';
import { exact, type Count } from './puzzle/count.js';
import type { AnyMove, Move } from './puzzle/move.js';
import type { AnyPeg, Peg } from './puzzle/peg.js';
import type { Placement } from './puzzle/placement.js';
import type { Position } from './puzzle/position.js';
import { badValue, PuzzleError } from './puzzle/puzzle-error.js';
import {
  resolveGame,
  resolvePuzzle,
  type AnyPuzzle,
  type AnyPuzzleInput,
  type Puzzle,
  type PuzzleInput,
} from './puzzle/puzzle.js';
import type { IfVariant, Variant } from './puzzle/rules.js';
import { quote } from './puzzle/wording.js';
import type {
  AlgorithmName,
  AnyAlgorithmName,
  AnyExplanation,
  Explanation,
} from './solver/explanation.js';
import { randomPuzzle as drawPuzzle, type RandomInput } from './solver/random.js';
import { Solution, type Hint } from './solver/solution.js';
import type { TaskOptions } from './tasks/request.js';
import { tasksOf, type Task } from './tasks/tasks.js';

export type { Task, TaskOptions };
export type { Stacks } from './puzzle/position.js';
export { PuzzleError, UnreadableMoves };
export type { AlgorithmName, Explanation, Hint, Move, Peg, Placement, Position, Puzzle };
export type { AnyAlgorithmName, AnyExplanation, AnyPeg, AnyPuzzle, Variant, VerifyReply };

export interface SolveOptions extends PuzzleInput {
  readonly algorithm?: AlgorithmName;
}

export interface AnySolveOptions extends AnyPuzzleInput {
  readonly algorithm?: AnyAlgorithmName;
}

/** A solution. No list is stored, and any offset is as quick as the first. */
export interface Solved<P extends AnyPeg = Peg> {
  readonly puzzle: [P] extends [Peg] ? Puzzle : AnyPuzzle;
  readonly totalMoves: bigint;
  /** With more than three pegs. False where the solution is not proven shortest here. */
  readonly provenShortest?: boolean;
  /** The moves from `offset` to the end, computed as they are consumed. */
  moves(offset?: Count): Generator<Move<P>, void>;
  /** Null at the end. */
  moveAt(offset: Count): Move<P> | null;
  positionAt(offset: Count): Position;
  /** The algorithm's working state just before a move. Null at the end. */
  explain(offset: Count): ([P] extends [Peg] ? Explanation : AnyExplanation) | null;
  /** The best move from a player's position. */
  hint(position: Placement<P>): Hint<P>;
}

type AnyRandomInput = RandomInput<AnyPeg> & Variant;

interface VerifyInput extends ListOptions {
  /** Text in any notation, its bytes, or the moves themselves. */
  readonly moves: string | Uint8Array | Iterable<WrittenMove>;
}

const SOLVE_OPTIONS = ['disks', 'from', 'to', 'pegs', 'rules', 'algorithm'] as const;
const BATCH_MOVES = 1024;

/** Throws a `PuzzleError` that names the cause when the puzzle, or later an offset, is not valid. */
export function solve<Options extends AnySolveOptions>(options: IfVariant<Options>): Solved<AnyPeg>;
export function solve(options: SolveOptions): Solved;
export function solve(options: AnySolveOptions): Solved<AnyPeg> {
  refuseUnknown(options, SOLVE_OPTIONS);
  const solution = new Solution(resolvePuzzle(options), options.algorithm);
  const { puzzle, totalMoves, provenShortest } = solution;
  return {
    puzzle,
    totalMoves,
    ...(provenShortest !== undefined && { provenShortest }),
    *moves(offset = 0n): Generator<AnyMove, void> {
      let next = exact('offset', offset);
      do {
        yield* solution.moves(next, BATCH_MOVES);
        next += BigInt(BATCH_MOVES);
      } while (next < totalMoves);
    },
    moveAt: (offset) => solution.moveAt(exact('offset', offset)),
    positionAt: (offset) => solution.positionAt(exact('offset', offset)),
    explain: (offset) => solution.explain(exact('offset', offset)),
    hint: (position) => solution.hint(resolveGame(puzzle, position).position),
  };
}

/** A start other than the goal. The same options and seed give the same one in every release. */
export function randomPuzzle<Options extends AnyRandomInput>(
  options: IfVariant<Options>,
): { puzzle: AnyPuzzle; seed: number };
export function randomPuzzle(options: RandomInput): { puzzle: Puzzle; seed: number };
export function randomPuzzle(options: AnyRandomInput): { puzzle: AnyPuzzle; seed: number } {
  refuseUnknown(options, ['disks', 'to', 'pegs', 'rules', 'seed', 'distance']);
  return drawPuzzle(options);
}

/** An illegal or unfinished list is a verdict. One that cannot be read throws `UnreadableMoves`. */
export function verify<Options extends AnySolveOptions & VerifyInput>(
  options: IfVariant<Options>,
): VerifyReply<AnyPeg>;
export function verify(options: SolveOptions & VerifyInput): VerifyReply;
export function verify(options: AnySolveOptions & VerifyInput): VerifyReply<AnyPeg> {
  refuseUnknown(options, [...SOLVE_OPTIONS, 'moves', 'firstPeg', 'pegNames', 'pattern', 'extract']);
  const { moves, firstPeg, pegNames, pattern, extract } = options;
  refuseOtherThan([0, 1], 'firstPeg', firstPeg);
  refuseOtherThan([true, false], 'extract', extract);
  const solution = new Solution(resolvePuzzle(options), options.algorithm);
  const verifier = new Verifier(solution.puzzle, {
    firstPeg,
    extract,
    pegNames: pegNames?.toString(),
    pattern: pattern?.toString(),
  });
  verifier.write(isBytes(moves) ? moves : movesText(moves));
  return decode(gradeView(solution, verifier.end()));
}

/** Distinct puzzles, each with a prompt and an answer. The same options give the same in every release. */
export function drawTasks(options: TaskOptions = {}): Generator<Task, void> {
  refuseUnknown(options, ['count', 'disks', 'from', 'to', 'moves', 'pegs', 'rules', 'seed']);
  return tasksOf(options);
}

function refuseOtherThan(allowed: unknown[], field: string, value: unknown): void {
  if (value === undefined || allowed.includes(value)) return;
  throw badValue(field, allowed.join(' or '), value);
}

/** A misspelt option would otherwise give a right answer to another question. */
function refuseUnknown<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  const unknown = Object.keys(options).find((name) => !known.some((each) => each === name));
  if (unknown === undefined) return;
  throw new PuzzleError(
    unknown,
    `${quote(unknown)} is unknown here. The options are ${known.join(', ')}.`,
  );
}
