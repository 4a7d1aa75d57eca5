// On three pegs, the positions and the moves between them form a Sierpinski triangle.
import { Board } from '../../puzzle/board.js';
import type { Move } from '../../puzzle/move.js';
import { PEGS, thirdPeg, type Peg } from '../../puzzle/peg.js';
import { withDiskOn, type Position } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { rulesOf, type Rules } from '../../puzzle/rules.js';
import { solveNow } from '../../solver/solution.js';
import { finish } from '../../solver/steps.js';

export const MAP_PEGS = PEGS.length;

/** Six disks have 729 positions, which is as many as the eye can tell apart. */
export const MAP_DISKS = 6;

/** A point on the map: the position of the largest `MAP_DISKS` disks. */
export type Vertex = Position;

export type MapStep = readonly [from: Vertex, to: Vertex];

/** From 0 to 1, with the towers on A and C at the ends of the base, and B at the top. */
interface Point {
  readonly x: number;
  readonly y: number;
}

const CORNERS: Record<string, Point> = {
  A: { x: 0, y: 0 },
  B: { x: 0.5, y: 1 },
  C: { x: 1, y: 0 },
};

export function vertexOf(position: Position): Vertex {
  return position.slice(0, MAP_DISKS);
}

/**
 * The point of a vertex. Each disk, largest first, picks one of the three sub-triangles. The other
 * two corners then swap names, because the disk can move to one peg only when the smaller disks are
 * on the other.
 */
export function pointOf(vertex: Vertex): Point {
  let x = 0;
  let y = 0;
  let corners = CORNERS;
  for (const peg of vertex) {
    const corner = corners[peg] as Point;
    x = 2 * x + corner.x;
    y = 2 * y + corner.y;
    const [one, other] = PEGS.filter((each) => each !== peg) as [string, string];
    corners = { [peg]: corner, [one]: corners[other] as Point, [other]: corners[one] as Point };
  }
  const side = 2 ** vertex.length - 1;
  return { x: x / side, y: y / side };
}

export function allVertices(disks: number): Vertex[] {
  return disks === 0
    ? ['']
    : allVertices(disks - 1).flatMap((rest) => PEGS.map((peg) => rest + peg));
}

/**
 * For each legal move, the vertex that it leads to, and the peg on which all smaller disks must be.
 */
export function exitsOf(vertex: Vertex, rules: Rules): { to: Vertex; spare: string }[] {
  return new Board(vertex, rules).legalMoves().map((move) => ({
    to: withDiskOn(vertex, move.disk, move.to),
    spare: thirdPeg(move.from as Peg, move.to as Peg),
  }));
}

/**
 * The solution's path on the map. At each vertex it takes the exit that the solution reaches first,
 * which avoids playing the smaller disks' moves.
 */
export function solutionSteps(puzzle: Puzzle): MapStep[] {
  const solution = solveNow(puzzle);
  const steps: MapStep[] = [];
  // A shortest solution never comes back to a vertex.
  const visited = new Set<Vertex>();
  const offsetOf = ({ to, spare }: { to: Vertex; spare: string }): bigint =>
    finish(solution.hint(to.padEnd(puzzle.disks, spare))).offset ?? solution.totalMoves + 1n;

  for (let vertex = vertexOf(puzzle.from); vertex !== vertexOf(puzzle.to);) {
    visited.add(vertex);
    const { to } = exitsOf(vertex, rulesOf(puzzle))
      .filter((exit) => !visited.has(exit.to))
      .reduce((first, exit) => (offsetOf(exit) < offsetOf(first) ? exit : first));
    steps.push([vertex, to]);
    vertex = to;
  }
  return steps;
}

export function vertexAfter(start: Position, moves: readonly Move[]): Vertex {
  return moves.reduce((vertex, move) => follow(vertex, move, start.length), vertexOf(start));
}

/** The distinct edges of the map that these moves pass along. */
export function stepsOf(start: Position, moves: readonly Move[]): MapStep[] {
  const steps = new Map<string, MapStep>();
  let vertex = vertexOf(start);
  for (const move of moves) {
    const next = follow(vertex, move, start.length);
    if (next !== vertex) steps.set(vertex + next, [vertex, next]);
    vertex = next;
  }
  return [...steps.values()];
}

/** A move of a disk that is too small for the map stays on its vertex. */
function follow(vertex: Vertex, { disk, to }: Move, disks: number): Vertex {
  const hidden = disks - vertex.length;
  return disk > hidden ? withDiskOn(vertex, disk - hidden, to) : vertex;
}
