// The memory of one search. It is allocated once and used again, so that no garbage piles up.
import type { Steps } from '../steps.js';
import type { BlockLayout } from './blocks.js';

// A slot of the hash table is four integers. These are their offsets.
export const BLOCK = 0;
export const START_LABELS = 1;
export const GOAL_LABELS = 2;
/** The block's place, counted from 1, in the last layer that it was added to. 0 in an empty slot. */
const PLACE_IN_LAYER = 3;
const SLOT_SIZE = 4;

/**
 * Blocks that differ only in this many low bits share a group of slots. Most moves change only
 * those bits, so this saves about a third of the time in cache misses.
 */
const GROUP_BITS = 9;
const GROUP_SLOTS = 2 ** GROUP_BITS;

/** The multiplier of Fibonacci hashing: 2^32 divided by the golden ratio. */
const HASH_MULTIPLIER = 0x9e3779b1 | 0;

/** After a collision, the next slot tried is this far on. It is a prime, so it reaches every slot. */
const PROBE_STEP = 521 * SLOT_SIZE;

/** The table is never smaller than one probe step. */
const MIN_GROUPS = 2;

const INTEGERS_CLEARED_PER_STEP = 2 ** 19;

/** The positions that are at one distance from an end: for each block, its slot and a mask. */
export class Layer {
  readonly slots: Int32Array;
  readonly masks: Uint16Array;
  size = 0;

  constructor(capacity: number) {
    this.slots = new Int32Array(capacity);
    this.masks = new Uint16Array(capacity);
  }
}

/** An open-addressing hash table of blocks, and room for three layers. */
export class Workspace {
  readonly slots: Int32Array;
  /** The newest layer of each end. */
  readonly frontiers: { start: Layer; goal: Layer };
  /** The layer that is being built. */
  #newLayer: Layer;
  #emptySlots = 0;
  #groupCount = 0;
  /** How many integers of `slots` this search uses. */
  #size = 0;

  constructor(slotCount: number, layerCapacity: number) {
    this.slots = new Int32Array(slotCount * SLOT_SIZE);
    this.frontiers = { start: new Layer(layerCapacity), goal: new Layer(layerCapacity) };
    this.#newLayer = new Layer(layerCapacity);
  }

  /** Prepares for a new search. A small puzzle uses only a part of the table. */
  *reset({ blockCount }: BlockLayout): Steps<void> {
    const slotCount = Math.min(2 * blockCount, this.slots.length / SLOT_SIZE);
    this.#groupCount = Math.max(MIN_GROUPS, Math.floor(slotCount / GROUP_SLOTS));
    this.#emptySlots = this.#groupCount * GROUP_SLOTS;
    this.#newLayer.size = 0;
    const size = this.#emptySlots * SLOT_SIZE;
    this.#size = size;
    for (let start = 0; start < size; start += INTEGERS_CLEARED_PER_STEP) {
      if (start > 0) yield;
      this.slots.fill(0, start, Math.min(size, start + INTEGERS_CLEARED_PER_STEP));
    }
  }

  /** The index in `slots` of the block's slot, or of the empty slot where it belongs. */
  find(block: number): number {
    const { slots } = this;
    const hash = Math.imul(block >>> GROUP_BITS, HASH_MULTIPLIER) >>> 16;
    const group = (hash * this.#groupCount) >>> 16;
    let slot = (group * GROUP_SLOTS + ((hash ^ block) & (GROUP_SLOTS - 1))) * SLOT_SIZE;
    while (slots[slot + BLOCK] !== block && slots[slot + PLACE_IN_LAYER] !== 0) {
      slot += PROBE_STEP;
      if (slot >= this.#size) slot -= this.#size;
    }
    return slot;
  }

  /** Adds positions to the layer that is being built, in which each block appears once. */
  addToLayer(slot: number, block: number, mask: number): void {
    const { slots } = this;
    const layer = this.#newLayer;
    const place = slots[slot + PLACE_IN_LAYER]!;
    if (place > 0 && place <= layer.size && layer.slots[place - 1] === slot) {
      layer.masks[place - 1]! |= mask;
      return;
    }
    if (place === 0) this.#emptySlots--;
    if (this.#emptySlots === 0 || layer.size === layer.slots.length) {
      throw new Error('The search has run out of memory.');
    }
    layer.slots[layer.size] = slot;
    layer.masks[layer.size] = mask;
    slots[slot + BLOCK] = block;
    slots[slot + PLACE_IN_LAYER] = ++layer.size;
  }

  /**
   * Makes the new layer the frontier of this end. The old frontier's memory is reused for the next
   * layer.
   */
  finishLayer(end: 'start' | 'goal'): void {
    [this.frontiers[end], this.#newLayer] = [this.#newLayer, this.frontiers[end]];
    this.#newLayer.size = 0;
  }
}
