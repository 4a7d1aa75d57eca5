// The distance of every position from one goal, under any rules.
import type { Position } from '../../puzzle/position.js';
import type { Rules } from '../../puzzle/rules.js';
import type { Steps } from '../steps.js';
import { BlockLayout, BlockMoves, lowestBit } from './blocks.js';
import { BreadthFirstSearch } from './breadth-first.js';
import { Route } from './route.js';
import type { Workspace } from './workspace.js';

export class DistanceTable {
  readonly #rules: Rules;
  readonly #layout: BlockLayout;
  readonly #distances: Uint16Array;

  private constructor(rules: Rules, disks: number) {
    this.#rules = rules;
    this.#layout = new BlockLayout(rules.pegs.length, disks);
    this.#distances = new Uint16Array(rules.pegs.length ** disks);
  }

  /** Searches from the goal until it has reached every position. */
  static *build(rules: Rules, goal: Position, workspace: Workspace): Steps<DistanceTable> {
    const table = new DistanceTable(rules, goal.length);
    const layout = table.#layout;
    yield* workspace.reset(layout);
    const search = new BreadthFirstSearch(workspace, new BlockMoves(rules, layout), 'goal', goal);
    while (search.frontierSize > 0) {
      const { depth } = search;
      yield* search.readFrontier((block, mask) => table.#setDistance(block, mask, depth));
      yield* search.expand();
    }
    return table;
  }

  get byteLength(): number {
    return this.#distances.byteLength;
  }

  distanceOf(position: Position): number {
    const layout = this.#layout;
    const index = this.#firstIndexOf(layout.blockOf(position)) + layout.bitOf(position);
    return this.#distances[index] as number;
  }

  routeFrom(position: Position): Route {
    return new Route(this.#rules, position, this.distanceOf(position), (next) =>
      this.distanceOf(next),
    );
  }

  #firstIndexOf(block: number): number {
    return this.#layout.rankOf(block) * this.#layout.blockSize;
  }

  #setDistance(block: number, mask: number, distance: number): void {
    const first = this.#firstIndexOf(block);
    for (let left = mask; left !== 0; left &= left - 1) {
      this.#distances[first + lowestBit(left)] = distance;
    }
  }
}
