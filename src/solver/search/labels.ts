// A search labels each position that it reaches with its distance modulo 3. That is enough to tell
// which of two neighbours is closer, and it takes two bits, so a block's labels fit in one integer.
// Each position has one bit in the low half and one in the high half. Both are 0 until it is reached.

const HALF_BITS = 16;
const LOW_HALF = 0xffff;

/** The integer that gives every position of a block one label, for each of the three labels. */
const FULL_LABELS = [LOW_HALF, LOW_HALF << HALF_BITS, -1];

export function labelFor(distance: number): number {
  return FULL_LABELS[distance % 3]!;
}

/** The mask of the positions that have any label. */
export function reachedIn(labels: number): number {
  return (labels | (labels >>> HALF_BITS)) & LOW_HALF;
}

/** The mask of the positions that have this label. */
export function labelledIn(labels: number, label: number): number {
  return reachedIn(labels ^ label) ^ LOW_HALF;
}

/** Gives a label to the positions of a mask, which must have none yet. */
export function withLabel(labels: number, mask: number, label: number): number {
  return labels | ((mask | (mask << HALF_BITS)) & label);
}
