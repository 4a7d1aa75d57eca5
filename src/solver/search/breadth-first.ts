// A breadth-first search from one end of a puzzle, one layer at a time. `blocks.ts` explains blocks
// and masks.
import type { Position } from '../../puzzle/position.js';
import type { Steps } from '../steps.js';
import { lowestBit, type BlockMoves } from './blocks.js';
import { labelFor, labelledIn, reachedIn, withLabel } from './labels.js';
import { BLOCK, GOAL_LABELS, START_LABELS, type Workspace } from './workspace.js';

/** Expanding this many blocks takes about a millisecond. */
const BLOCKS_PER_STEP = 2048;

/** Keeps only the moves between positions that have these distances from the other end. */
export interface MoveFilter {
  /** Any position, if it is absent. */
  readonly from?: number;
  readonly to: number;
}

/** Layer n holds the positions that are n moves from the origin. Two ends share one workspace. */
export class BreadthFirstSearch {
  /** The distance of the newest layer from the origin. */
  depth = 0;
  /** How many blocks it has reached. */
  blockCount = 0;
  /** Whether it has reached a position that the search from the other end has reached too. */
  hasMet = false;

  readonly #workspace: Workspace;
  readonly #moves: BlockMoves;
  readonly #end: 'start' | 'goal';
  /** The offsets, within a slot, of this end's labels and of the other's. */
  readonly #ownLabels: number;
  readonly #otherLabels: number;
  /** The label of the layer that is being built. */
  #label = labelFor(0);
  /** The labels from the other end that the current filter asks for. 0 stands for any. */
  #sourceLabel = 0;
  #targetLabel = 0;
  #blocksInStep = 0;

  constructor(workspace: Workspace, moves: BlockMoves, end: 'start' | 'goal', origin: Position) {
    this.#workspace = workspace;
    this.#moves = moves;
    this.#end = end;
    this.#ownLabels = end === 'start' ? START_LABELS : GOAL_LABELS;
    this.#otherLabels = end === 'start' ? GOAL_LABELS : START_LABELS;

    const block = moves.layout.blockOf(origin);
    this.#reach(workspace.find(block), block, 1 << moves.layout.bitOf(origin));
    workspace.finishLayer(end);
  }

  /** How many blocks the newest layer has. */
  get frontierSize(): number {
    return this.#workspace.frontiers[this.#end].size;
  }

  /** Whether it has reached the position, at this distance modulo 3. */
  hasDistance(position: Position, distance: number): boolean {
    const { layout } = this.#moves;
    const slot = this.#workspace.find(layout.blockOf(position));
    const mask = labelledIn(this.#workspace.slots[slot + this.#ownLabels]!, labelFor(distance));
    return (mask & (1 << layout.bitOf(position))) !== 0;
  }

  /** Adds the next layer. With filters, it takes only the moves that pass one of them. */
  *expand(filters: readonly (MoveFilter | null)[] = [null]): Steps<void> {
    this.#label = labelFor(++this.depth);
    for (const filter of filters) {
      this.#sourceLabel = filter?.from === undefined ? 0 : labelFor(filter.from);
      this.#targetLabel = filter ? labelFor(filter.to) : 0;
      yield* this.#inSteps((start, end) => this.#expandBlocks(start, end));
    }
    this.#workspace.finishLayer(this.#end);
  }

  readFrontier(read: (block: number, mask: number) => void): Steps<void> {
    const { slots, frontiers } = this.#workspace;
    const frontier = frontiers[this.#end];
    return this.#inSteps((start, end) => {
      for (let index = start; index < end; index++) {
        read(slots[frontier.slots[index]! + BLOCK]!, frontier.masks[index]!);
      }
    });
  }

  /** Works through the frontier. Small layers share a step. */
  *#inSteps(work: (start: number, end: number) => void): Steps<void> {
    for (let start = 0; start < this.frontierSize; start += BLOCKS_PER_STEP) {
      const end = Math.min(start + BLOCKS_PER_STEP, this.frontierSize);
      work(start, end);
      this.#blocksInStep += end - start;
      if (this.#blocksInStep < BLOCKS_PER_STEP) continue;
      this.#blocksInStep = 0;
      yield;
    }
  }

  #expandBlocks(start: number, end: number): void {
    const workspace = this.#workspace;
    const { slots } = workspace;
    const frontier = workspace.frontiers[this.#end];
    const { targets, unblocked, layout } = this.#moves;
    const { pegs, bitsPerDisk, largeDisks } = layout;
    const pegBits = (1 << bitsPerDisk) - 1;
    const blockBits = largeDisks * bitsPerDisk;

    for (let index = start; index < end; index++) {
      const slot = frontier.slots[index]!;
      const mask = filtered(
        frontier.masks[index]!,
        slots[slot + this.#otherLabels]!,
        this.#sourceLabel,
      );
      if (mask === 0) continue;
      const block = slots[slot + BLOCK]!;
      this.#reach(slot, block, this.#moves.afterSmallMove(mask));

      // The large disks are taken smallest first. A peg is open until one of them is found on it.
      // That disk is the peg's top one, and it can go to any peg that is still open.
      let openPegs = (1 << pegs) - 1;
      for (let shift = 0; shift < blockBits && hasTwoBits(openPegs); shift += bitsPerDisk) {
        const from = (block >>> shift) & pegBits;
        if ((openPegs & (1 << from)) === 0) continue;
        openPegs ^= 1 << from;
        for (let left = openPegs & targets[from]!; left !== 0; left &= left - 1) {
          const to = lowestBit(left);
          const carried = mask & unblocked[from * pegs + to]!;
          if (carried === 0) continue;
          const neighbour = block ^ ((from ^ to) << shift);
          this.#reach(workspace.find(neighbour), neighbour, carried);
        }
      }
    }
  }

  /** Adds those of the mask's positions that are new to the layer that is being built. */
  #reach(slot: number, block: number, mask: number): void {
    const { slots } = this.#workspace;
    const ownLabels = slots[slot + this.#ownLabels]!;
    const otherLabels = slots[slot + this.#otherLabels]!;
    const added = filtered(mask, otherLabels, this.#targetLabel) & ~reachedIn(ownLabels);
    if (added === 0) return;
    if (ownLabels === 0) this.blockCount++;
    if ((added & reachedIn(otherLabels)) !== 0) this.hasMet = true;
    slots[slot + this.#ownLabels] = withLabel(ownLabels, added, this.#label);
    this.#workspace.addToLayer(slot, block, added);
  }
}

function filtered(mask: number, labels: number, wantedLabel: number): number {
  return wantedLabel === 0 ? mask : mask & labelledIn(labels, wantedLabel);
}

function hasTwoBits(bits: number): boolean {
  return (bits & (bits - 1)) !== 0;
}
