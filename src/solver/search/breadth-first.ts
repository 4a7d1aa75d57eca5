// A breadth-first search over blocks, from one end of a puzzle, one layer at a time.
import type { Position } from '../../puzzle/position.js';
import type { Steps } from '../steps.js';
import { lowestBit, type BlockMoves } from './blocks.js';
import { BLOCK, ENTRY_SIZE, SEEN_FROM_GOAL, SEEN_FROM_START, type Workspace } from './workspace.js';

/** Expanding this much of the list of entries takes about a millisecond. */
const STEP_SIZE = 2048 * ENTRY_SIZE;

/** A range of the workspace's list of entries. */
interface Layer {
  readonly start: number;
  readonly end: number;
}

/** Layer n holds the positions that are n moves from the origin. Two searches can share a workspace. */
export class BreadthFirstSearch {
  /** How many blocks it has reached. */
  blockCount = 0;
  /** Whether it has reached a position that the search from the other end has reached too. */
  hasMet = false;
  /** While this is set, a new layer gets only positions that the other search has reached. */
  isConfined = false;

  readonly #workspace: Workspace;
  readonly #moves: BlockMoves;
  /** The offsets, within a slot, of this search's mask and of the other's. */
  readonly #seen: number;
  readonly #seenByOther: number;
  readonly #layers: Layer[] = [];
  #newLayerStart: number;

  constructor(workspace: Workspace, moves: BlockMoves, end: 'start' | 'goal', origin: Position) {
    this.#workspace = workspace;
    this.#moves = moves;
    this.#seen = end === 'start' ? SEEN_FROM_START : SEEN_FROM_GOAL;
    this.#seenByOther = end === 'start' ? SEEN_FROM_GOAL : SEEN_FROM_START;

    const block = moves.layout.blockOf(origin);
    this.#newLayerStart = workspace.entriesEnd;
    this.#reach(workspace.find(block), block, 1 << moves.layout.bitOf(origin));
    this.#layers.push({ start: this.#newLayerStart, end: workspace.entriesEnd });
  }

  /** The distance of the newest layer from the origin. */
  get depth(): number {
    return this.#layers.length - 1;
  }

  /** How many blocks the newest layer has. */
  get frontierSize(): number {
    const { start, end } = this.#frontier;
    return (end - start) / ENTRY_SIZE;
  }

  hasReached(position: Position): boolean {
    const { layout } = this.#moves;
    const slot = this.#workspace.find(layout.blockOf(position));
    return (this.#workspace.slots[slot + this.#seen]! & (1 << layout.bitOf(position))) !== 0;
  }

  /** Adds the next layer. */
  *expand(): Steps<void> {
    this.#newLayerStart = this.#workspace.entriesEnd;
    yield* inSteps(this.#frontier, (part) => this.#expandEntries(part));
    this.#layers.push({ start: this.#newLayerStart, end: this.#workspace.entriesEnd });
  }

  /** Forgets every layer past this depth. */
  *truncate(depth: number): Steps<void> {
    const { entries, slots } = this.#workspace;
    for (const layer of this.#layers.splice(depth + 1)) {
      yield* inSteps(layer, ({ start, end }) => {
        for (let entry = start; entry < end; entry += ENTRY_SIZE) {
          slots[entries[entry]! + this.#seen]! &= ~entries[entry + 1]!;
        }
      });
    }
  }

  /** Forgets the positions of the newest layer that the other search has not reached. */
  confineFrontier(): Steps<void> {
    const { entries, slots } = this.#workspace;
    return inSteps(this.#frontier, ({ start, end }) => {
      for (let entry = start; entry < end; entry += ENTRY_SIZE) {
        const slot = entries[entry]!;
        const dropped = entries[entry + 1]! & ~slots[slot + this.#seenByOther]!;
        entries[entry + 1]! ^= dropped;
        slots[slot + this.#seen]! ^= dropped;
      }
    });
  }

  readFrontier(read: (block: number, mask: number) => void): Steps<void> {
    const { entries, slots } = this.#workspace;
    return inSteps(this.#frontier, ({ start, end }) => {
      for (let entry = start; entry < end; entry += ENTRY_SIZE) {
        read(slots[entries[entry]! + BLOCK]!, entries[entry + 1]!);
      }
    });
  }

  get #frontier(): Layer {
    return this.#layers.at(-1)!;
  }

  #expandEntries({ start, end }: Layer): void {
    const workspace = this.#workspace;
    const { entries, slots } = workspace;
    const { targets, unblocked, layout } = this.#moves;
    const { pegs, bitsPerDisk, largeDisks } = layout;
    const pegBits = (1 << bitsPerDisk) - 1;
    const blockBits = largeDisks * bitsPerDisk;

    for (let entry = start; entry < end; entry += ENTRY_SIZE) {
      const slot = entries[entry]!;
      const mask = entries[entry + 1]!;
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
    const seen = slots[slot + this.#seen]!;
    const seenByOther = slots[slot + this.#seenByOther]!;
    const added = (this.isConfined ? mask & seenByOther : mask) & ~seen;
    if (added === 0) return;
    if (seen === 0) this.blockCount++;
    if ((added & seenByOther) !== 0) this.hasMet = true;
    slots[slot + this.#seen] = seen | added;
    this.#workspace.addToLayer(this.#newLayerStart, slot, block, added);
  }
}

function hasTwoBits(bits: number): boolean {
  return (bits & (bits - 1)) !== 0;
}

/** Works through a layer. It yields at each multiple of `STEP_SIZE`, so small layers share a step. */
function* inSteps(layer: Layer, work: (part: Layer) => void): Steps<void> {
  for (let start = layer.start; start < layer.end;) {
    const stepEnd = start - (start % STEP_SIZE) + STEP_SIZE;
    work({ start, end: Math.min(stepEnd, layer.end) });
    if (stepEnd <= layer.end) yield;
    start = stepEnd;
  }
}
