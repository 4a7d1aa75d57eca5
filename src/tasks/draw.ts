// Draws distinct puzzles. Users store seeds, so no draw, and no limit here, may ever change.
import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { option, worded } from '../puzzle/message.js';
import { tower, type Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import { resolvePuzzle, type Puzzle } from '../puzzle/puzzle.js';
import { variantOf, type Rules } from '../puzzle/rules.js';
import { formatCount } from '../puzzle/wording.js';
import { checkSolvableFromAnywhere } from '../solver/reach.js';
import { tableReach } from '../solver/search/limits.js';
import { solveNow } from '../solver/solution.js';
import { isMeasuredBackwards, lengthLimit, lengthTest } from './length.js';
import type { TaskRequest } from './request.js';

type Generator32 = ReturnType<typeof mersenne>;

/**
 * A size is abandoned after this many unsuitable puzzles in a row. A size with fewer puzzles is
 * tried completely.
 */
const MAX_MISSES = 65_536;

/** The same limit for a size that is too large for a table, where each puzzle costs a search. */
const MAX_MISSED_SEARCHES = 200;

/** The limit on unsuitable puzzles for the whole set. Each counts as its number of disks. */
const MAX_MISSED_DISKS = 6_000_000;

const GOALS_PER_START = 1024;

/** The sizes take turns, so any first part of a set is as even as the whole. */
export function drawPuzzles(request: TaskRequest): Puzzle[] {
  const { count, disks } = request;
  checkHardest(request);
  const generator = mersenne(request.seed);
  const missed = { disks: 0 };
  const sizes = new Set<Iterator<Puzzle>>();
  for (let size = disks.min; size <= disks.max; size++) {
    sizes.add(puzzlesOf(Number(size), request, generator, missed));
  }

  const puzzles: Puzzle[] = [];
  while (puzzles.length < count) {
    if (sizes.size === 0) throw tooFew(puzzles.length, request);
    for (const size of [...sizes].slice(0, count - puzzles.length)) {
      const next = size.next();
      if (next.done) sizes.delete(size);
      else puzzles.push(next.value);
    }
  }
  return puzzles;
}

function checkHardest({ disks, from, to, rules }: TaskRequest): void {
  const size = Number(disks.max);
  const ends = { from: tower(from ?? 'A', size), to: tower(to ?? 'A', size) };
  const puzzle = { disks: size, ...ends, ...variantOf(rules) };
  if (from && to) solveNow(puzzle);
  else checkSolvableFromAnywhere(puzzle);
}

function tooFew(found: number, { count, to, moves }: TaskRequest): PuzzleError {
  const otherGoals = to ? worded`, or ${option('to', 'random')}` : '';
  const otherLengths = moves ? ', or a wider range of moves' : '';
  return new PuzzleError(
    'count',
    worded`Too few different puzzles can be found: ${formatCount(found)} of ${formatCount(count)}. Ask for fewer, or try other numbers of disks${otherGoals}${otherLengths}.`,
  );
}

/** Yields the suitable puzzles of one size, in random order. */
function* puzzlesOf(
  disks: number,
  request: TaskRequest,
  generator: Generator32,
  missed: { disks: number },
): Generator<Puzzle> {
  const { moves, rules } = request;
  if (moves && moves.min >= lengthLimit(disks, request)) return;
  const space = spaceOf(disks, request);
  const size = BigInt(rules.pegs.length) ** BigInt(space.letters);
  const variant = variantOf(rules);
  const moving = movingDisks(disks, request);
  const hasRightLength = lengthTest(request, moving);
  const needsSearches = request.family.searches && moving > tableReach(rules);
  const maxMisses = needsSearches ? MAX_MISSED_SEARCHES : MAX_MISSES;
  // If each new start needs its own table, a start is tried with many goals before another is
  // drawn.
  const keepsStart = isMeasuredBackwards(request) && size > MAX_MISSES;
  const drawn = new Set<string>();

  let misses = 0;
  let from = '';
  for (const number of shuffled(size, generator)) {
    const ends = space.endsOf(wordOf(number, space.letters, rules));
    if (!keepsStart || misses % GOALS_PER_START === 0) from = ends.from;
    // The larger disks do not move, so the goal takes their pegs from the start.
    const to = from.slice(0, disks - moving) + ends.to.slice(disks - moving);
    const puzzle = { disks, from, to, ...variant };
    const isRepeat = keepsStart && drawn.has(from + to);
    if (from !== to && !isRepeat && hasRightLength(puzzle)) {
      misses = 0;
      if (keepsStart) drawn.add(from + to);
      yield puzzle;
    } else if (++misses === maxMisses || (missed.disks += disks) > MAX_MISSED_DISKS) {
      return;
    }
  }
}

/** Writes a number in base `pegs`, with peg letters as its digits and A for 0. */
function wordOf(number: bigint, letters: number, { pegs }: Rules): string {
  const digits = number.toString(pegs.length).padStart(letters, '0').split('');
  return String.fromCharCode(...digits.map((digit) => 'A'.charCodeAt(0) + Number(digit)));
}

/** All the puzzles of one size. Each corresponds to a word of `letters` peg letters. */
interface Space {
  readonly letters: number;
  endsOf(word: string): { from: Position; to: Position };
}

/**
 * How many of the smallest disks may move. The larger ones stay in place, or nearly every draw
 * would be too long.
 */
function movingDisks(disks: number, request: TaskRequest): number {
  const { from, to, moves, family, rules } = request;
  if (!moves) return disks;
  // A puzzle that is too large for a table costs a search, so fewer disks move if they can cover
  // the range of lengths.
  if (
    family.searches &&
    disks > tableReach(rules) &&
    moves.max <= towerLength(tableReach(rules), rules)
  ) {
    return movingDisks(tableReach(rules), request);
  }
  const hasTower = !!(from ?? to);
  // Moving disk k of a tower takes at least k moves, and 2^(k-1) on three pegs.
  if (family.searches) return hasTower ? Math.min(disks, Number(moves.max)) : disks;
  const bits = moves.max.toString(2).length;
  if (hasTower) return Math.min(disks, bits);
  // Up to 5 disks, all pairs of positions can be tried.
  return disks > 5 ? Math.min(disks, bits + 1) : disks;
}

function towerLength(disks: number, rules: Rules): bigint {
  return solveNow(resolvePuzzle({ disks, ...variantOf(rules) })).totalMoves;
}

function spaceOf(disks: number, request: TaskRequest): Space {
  const start = request.from && tower(request.from, disks);
  const goal = request.to && tower(request.to, disks);
  const moving = movingDisks(disks, request);
  const beneath = (other: Position, word: string): Position =>
    other.slice(0, disks - moving) + word.slice(0, moving);

  if (start && goal) return { letters: 0, endsOf: () => ({ from: start, to: goal }) };
  if (start) {
    return { letters: moving, endsOf: (word) => ({ from: start, to: beneath(start, word) }) };
  }
  const goalOf = (word: string): Position => goal ?? word.slice(moving);
  return {
    letters: moving + (goal ? 0 : disks),
    endsOf: (word) => ({ from: beneath(goalOf(word), word), to: goalOf(word) }),
  };
}

/** The numbers below `size`, by a Fisher–Yates shuffle that keeps only the places it has touched. */
function* shuffled(size: bigint, generator: Generator32): Generator<bigint> {
  const swapped = new Map<bigint, bigint>();
  for (let place = 0n; place < size; place++) {
    const chosen = uniformBigInt(generator, place, size - 1n);
    yield swapped.get(chosen) ?? chosen;
    swapped.set(chosen, swapped.get(place) ?? place);
  }
}
