// The distance of every position from a goal, by breadth-first search.
import { pegIndex, type Peg } from '../../puzzle/peg.js';
import type { Position } from '../../puzzle/position.js';
import type { Rules } from '../../puzzle/rules.js';

const UNSEEN = 2 ** 16 - 1;

/** About a millisecond's work. */
const POSITIONS_PER_STEP = 2048;

/** A position's place in a table: one digit per disk, in the base of the pegs. */
export function tableIndex({ pegs }: Rules, position: Position): number {
  let index = 0;
  for (const peg of position) index = index * pegs.length + pegIndex(peg as Peg);
  return index;
}

/** Yields after each step. It searches from the goal, so it takes each allowed move backwards. */
export function* fillTable(rules: Rules, goal: Position): Generator<void, Uint16Array> {
  const moves = rules.moves.map((move) => ({
    from: pegIndex(move[1] as Peg),
    to: pegIndex(move[0] as Peg),
  }));
  const size = rules.pegs.length ** goal.length;
  const distances = new Uint16Array(size).fill(UNSEEN);
  const queue = new Int32Array(size);
  const tops = new Int32Array(rules.pegs.length);
  queue[0] = tableIndex(rules, goal);
  distances[queue[0]] = 0;
  let queued = 1;

  for (let next = 0; next < size; next++) {
    const index = queue[next] as number;
    findTops(index, tops, size);
    for (let move = 0; move < moves.length; move++) {
      const { from, to } = moves[move] as (typeof moves)[number];
      const top = tops[from] as number;
      const neighbour = index + (to - from) * top;
      if (top >= (tops[to] as number) || distances[neighbour] !== UNSEEN) continue;
      distances[neighbour] = (distances[index] as number) + 1;
      queue[queued++] = neighbour;
    }
    if ((next + 1) % POSITIONS_PER_STEP === 0) yield;
  }
  return distances;
}

/** Sets each peg's entry to the place value of its top disk, or to `size` if it is empty. */
function findTops(index: number, tops: Int32Array, size: number): void {
  const pegs = tops.length;
  for (let peg = 0; peg < pegs; peg++) tops[peg] = size;
  for (let value = 1, rest = index; value < size; value *= pegs, rest = (rest / pegs) | 0) {
    if (tops[rest % pegs] === size) tops[rest % pegs] = value;
  }
}
