// Detects the usual mistakes behind a failing list. A cause is reported only if the whole list
// confirms it.
import { Board, type Attempt } from '../../puzzle/board.js';
import { tower, towerPeg } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { MIN_PEGS, rulesOf } from '../../puzzle/rules.js';
import { MAX_KEPT_MOVES, type PlayedMoves } from './played-moves.js';
import { trySolving } from '../../solver/solution.js';
import type { Steps } from '../../solver/steps.js';

/** How a program failed, if it did. */
export type Ending =
  | { readonly name: 'crashed' | 'build-failed'; readonly error: string }
  | { readonly name: 'timed-out'; readonly after: string };

export type Cause =
  | { readonly name: 'no-moves' | 'other-goal' | 'reversed' | 'disk-numbers' | 'went-on' }
  | Ending
  | { readonly name: 'other-size' | 'several-runs'; readonly sizes: readonly number[] };

/**
 * The height of the tower on which a list is replayed to find the size that it solves. A solution
 * for n disks is legal on any taller tower, and moves its top n.
 */
const TALL_TOWER = { threePegs: 13, morePegs: 320 };
const MAX_RUNS = 20;

/** @param earlier A list above this one in the text, which was not graded. */
export function* causeOf(
  played: PlayedMoves,
  ending: Ending | undefined,
  earlier?: PlayedMoves,
): Steps<Cause | null> {
  const { puzzle, moves, length, position, hasFault } = played;
  const { from } = puzzle;
  if (played.passes) return null;
  if (ending) return ending;
  if (moves.length === 0) return { name: 'no-moves' };

  const cause = length <= MAX_KEPT_MOVES ? yield* causeOfWhole(puzzle, moves) : null;
  if (cause?.name === 'other-size' && earlier?.passes) {
    return { name: 'several-runs', sizes: [puzzle.disks, ...cause.sizes] };
  }
  if (cause) return cause;
  if (leavesGoal(played)) return { name: 'went-on' };
  const isOtherTower = !hasFault && towerPeg(from) && position !== from && towerPeg(position);
  return isOtherTower ? { name: 'other-goal' } : null;
}

function* causeOfWhole(puzzle: Puzzle, moves: readonly Attempt[]): Steps<Cause | null> {
  const solvesAs = (change: (move: Attempt) => Attempt): boolean => {
    const board = new Board(puzzle.from, rulesOf(puzzle));
    return moves.every((move) => board.play(change(move))) && board.isAt(puzzle.to);
  };
  if (solvesAs(({ from, to }) => ({ from, to }))) return { name: 'disk-numbers' };
  if (solvesAs(({ disk, from, to }) => ({ disk, from: to, to: from }))) return { name: 'reversed' };

  // Size 1 is not counted: a single move solves one disk, but is far more often a mistake.
  const sizes = (yield* runsIn(puzzle, moves, 0, MAX_RUNS, new Set())) ?? [];
  const significant = sizes.filter((size) => size > 1).length;
  if (sizes.length === 1 && significant === 1) return { name: 'other-size', sizes };
  return significant > 1 && sizes.includes(puzzle.disks) ? { name: 'several-runs', sizes } : null;
}

function leavesGoal({ puzzle, moves, grader: { departure } }: PlayedMoves): boolean {
  if (puzzle.from === puzzle.to) return false;
  if (departure?.wasted && !departure.better) return true;
  const board = new Board(puzzle.from, rulesOf(puzzle));
  for (const move of moves) {
    const wasAtGoal = board.isAt(puzzle.to);
    if (!board.play(move)) return false;
    if (wasAtGoal) return true;
  }
  return false;
}

/**
 * Splits the moves from `start` on into shortest solutions, and returns their numbers of disks.
 * Returns undefined if they do not split that way.
 */
function* runsIn(
  puzzle: Puzzle,
  moves: readonly Attempt[],
  start: number,
  maxRuns: number,
  tried: Set<number>,
): Steps<number[] | undefined> {
  if (start === moves.length) return [];
  if (maxRuns === 0 || tried.has(start)) return undefined;
  tried.add(start);
  for (const { size, length } of yield* solutionsAtStartOf(puzzle, moves.slice(start))) {
    const rest = yield* runsIn(puzzle, moves, start + length, maxRuns - 1, tried);
    if (rest) return [size, ...rest];
  }
  return undefined;
}

/**
 * The shortest solutions that the moves begin with. Other numbers of disks are tried only if the
 * puzzle goes from one tower to another.
 */
function* solutionsAtStartOf(
  puzzle: Puzzle,
  moves: readonly Attempt[],
): Steps<{ size: number; length: number }[]> {
  const rules = rulesOf(puzzle);
  const from = towerPeg(puzzle.from);
  const to = towerPeg(puzzle.to);
  const height = TALL_TOWER[rules.pegs.length === MIN_PEGS ? 'threePegs' : 'morePegs'];
  const board = new Board(from && to ? tower(from, height) : puzzle.from, rules);
  const found = [];
  for (const [index, move] of moves.entries()) {
    if (!board.play(move)) break;
    let solved = board.disks === puzzle.disks && board.isAt(puzzle.to) ? puzzle : undefined;
    if (from && to) {
      const disks = height - board.stacks[from].length;
      const isDone =
        disks > 0 && board.stacks[to].length === disks && board.stacks[to][0] === disks;
      solved = isDone
        ? { ...puzzle, disks, from: tower(from, disks), to: tower(to, disks) }
        : undefined;
    }
    const solution = solved && (yield* trySolving(solved));
    if (solution && solution.totalMoves > index) {
      found.push({ size: solution.puzzle.disks, length: index + 1 });
    }
  }
  return found;
}
