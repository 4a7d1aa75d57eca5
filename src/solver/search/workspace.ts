// The memory of one search. It is allocated once and used again, so that no garbage piles up.
import type { Steps } from '../steps.js';
import type { BlockLayout } from './blocks.js';

// A slot of the hash table is four integers. These are their offsets.
export const BLOCK = 0;
/** The mask of the block's positions that the search from the start has reached. */
export const SEEN_FROM_START = 1;
export const SEEN_FROM_GOAL = 2;
/** Where the block's newest entry ends. It is 0 in an empty slot. */
const NEWEST_ENTRY_END = 3;
const SLOT_SIZE = 4;

/** An entry is a slot and a mask: the positions of one block that are in one layer of a search. */
export const ENTRY_SIZE = 2;

/**
 * Blocks that differ only in this many low bits get slots close together. Most moves change only
 * those bits, so this saves about a third of the time in cache misses.
 */
const GROUP_BITS = 9;
const GROUP_SLOTS = 2 ** GROUP_BITS;

/** A collision goes on to the next group. The step is odd, so it reaches every slot. */
const PROBE_STEP = (GROUP_SLOTS + 1) * SLOT_SIZE;

/** The multiplier of Fibonacci hashing: 2^32 divided by the golden ratio. */
const HASH_MULTIPLIER = 0x9e3779b1 | 0;

const INTEGERS_CLEARED_PER_STEP = 2 ** 19;

/** An open-addressing hash table of blocks, and a list of entries that holds the layers of a search. */
export class Workspace {
  readonly slots: Int32Array;
  readonly entries: Int32Array;
  entriesEnd = 0;
  #emptySlots = 0;
  #hashShift = 0;
  #indexMask = 0;

  /** @param slotCount A power of two. */
  constructor(slotCount: number, entryCount: number) {
    this.slots = new Int32Array(slotCount * SLOT_SIZE);
    this.entries = new Int32Array(entryCount * ENTRY_SIZE);
  }

  /** Prepares for a new search. A small puzzle uses only a part of the table. */
  *reset({ blockCount }: BlockLayout): Steps<void> {
    const wantedSlots = Math.max(GROUP_SLOTS, 2 * blockCount);
    const bits = Math.ceil(Math.log2(Math.min(wantedSlots, this.slots.length / SLOT_SIZE)));
    const size = SLOT_SIZE << bits;
    this.entriesEnd = 0;
    this.#emptySlots = 1 << bits;
    this.#hashShift = 32 - bits;
    this.#indexMask = size - 1;
    for (let start = 0; start < size; start += INTEGERS_CLEARED_PER_STEP) {
      if (start > 0) yield;
      this.slots.fill(0, start, Math.min(size, start + INTEGERS_CLEARED_PER_STEP));
    }
  }

  /** The index in `slots` of the block's slot, or of the empty slot where it belongs. */
  find(block: number): number {
    const { slots } = this;
    const group = Math.imul(block >>> GROUP_BITS, HASH_MULTIPLIER) >>> this.#hashShift;
    let slot = (group ^ (block & (GROUP_SLOTS - 1))) * SLOT_SIZE;
    while (slots[slot + BLOCK] !== block && slots[slot + NEWEST_ENTRY_END] !== 0) {
      slot = (slot + PROBE_STEP) & this.#indexMask;
    }
    return slot;
  }

  /** Adds positions to the last layer of the list, in which each block has at most one entry. */
  addToLayer(layerStart: number, slot: number, block: number, mask: number): void {
    const { slots, entries } = this;
    const newestEnd = slots[slot + NEWEST_ENTRY_END]!;
    if (newestEnd > layerStart) {
      entries[newestEnd - 1]! |= mask;
      return;
    }
    if (newestEnd === 0) this.#emptySlots--;
    if (this.#emptySlots === 0 || this.entriesEnd === entries.length) {
      throw new Error('The search has run out of memory.');
    }
    entries[this.entriesEnd++] = slot;
    entries[this.entriesEnd++] = mask;
    slots[slot + BLOCK] = block;
    slots[slot + NEWEST_ENTRY_END] = this.entriesEnd;
  }
}
