// On three pegs, the positions and the moves between them form a Sierpinski triangle.
import { Board } from '../../puzzle/board.js';
import type { AnyMove } from '../../puzzle/move.js';
import { PEGS, thirdPeg } from '../../puzzle/peg.js';
import type { Position } from '../../puzzle/position.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { rulesOf, type Rules } from '../../puzzle/rules.js';
import { Solution } from '../../solver/solution.js';

/** Six disks have 729 positions, which is as many as the eye can tell apart. */
export const MAP_DISKS = 6;

/** A place on the map: the position of the largest disks. */
export type Vertex = Position;

export type Step = readonly [from: Vertex, to: Vertex];

/** From 0 to 1, with the towers on A and C at the ends of the base, and B at the top. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const CORNERS: Record<string, Point> = {
  A: { x: 0, y: 0 },
  B: { x: 0.5, y: 1 },
  C: { x: 1, y: 0 },
};

export function placeOf(position: Position): Vertex {
  return position.slice(0, MAP_DISKS);
}

/**
 * Each disk picks a third of the triangle that the larger ones left. Within it the other two corners
 * trade names, because the disk can leave for one peg only when the smaller ones stand on the other.
 */
export function pointOf(place: Vertex): Point {
  let [x, y] = [0, 0];
  let corners = CORNERS;
  for (const peg of place) {
    const corner = corners[peg] as Point;
    [x, y] = [2 * x + corner.x, 2 * y + corner.y];
    const [one, other] = PEGS.filter((each) => each !== peg) as [string, string];
    corners = { [peg]: corner, [one]: corners[other] as Point, [other]: corners[one] as Point };
  }
  const side = 2 ** place.length - 1;
  return { x: x / side, y: y / side };
}

export function allPlaces(disks: number): Vertex[] {
  return disks === 0 ? [''] : allPlaces(disks - 1).flatMap((rest) => PEGS.map((peg) => rest + peg));
}

/** Where one legal move leads, and the peg on which all smaller disks must stand for it. */
export function exitsOf(place: Vertex, rules: Rules): { to: Vertex; spare: string }[] {
  return PEGS.flatMap((from) =>
    PEGS.flatMap((to) => {
      const board = new Board(place, rules);
      const move = board.judge({ from, to });
      if ('reason' in move) return [];
      board.apply(move);
      return { to: board.position, spare: thirdPeg(from, to) };
    }),
  );
}

/** The solution's way over the map. It is asked only at forks, so its length does not matter. */
export function solutionSteps(puzzle: AnyPuzzle): Step[] {
  const solution = new Solution(puzzle);
  const steps: Step[] = [];
  // A shortest solution never comes back to a place.
  const visited = new Set<Vertex>();
  const timeOf = ({ to, spare }: { to: Vertex; spare: string }): bigint =>
    solution.hint(to.padEnd(puzzle.disks, spare)).offset ?? solution.totalMoves + 1n;

  for (let place = placeOf(puzzle.from); place !== placeOf(puzzle.to);) {
    visited.add(place);
    const { to } = exitsOf(place, rulesOf(puzzle))
      .filter((exit) => !visited.has(exit.to))
      .reduce((first, exit) => (timeOf(exit) < timeOf(first) ? exit : first));
    steps.push([place, to]);
    place = to;
  }
  return steps;
}

/** The steps that some moves take, each once, however long the list is. */
export function stepsOf(start: Position, moves: readonly AnyMove[]): Step[] {
  const steps = new Map<string, Step>();
  let place = placeOf(start);
  for (const { disk, to } of moves) {
    const index = start.length - disk;
    if (index >= MAP_DISKS) continue;
    const next = place.slice(0, index) + to + place.slice(index + 1);
    steps.set(place + next, [place, next]);
    place = next;
  }
  return [...steps.values()];
}
