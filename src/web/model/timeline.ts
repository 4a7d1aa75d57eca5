// The timeline has at most this many ticks, because a slider's value is a float and an offset may
// need 64 bits.
const MAX_TICKS = 1024n;

export function tickCount(totalMoves: bigint): number {
  return Number(totalMoves < MAX_TICKS ? totalMoves : MAX_TICKS);
}

export function tickAt(offset: bigint, totalMoves: bigint): number {
  return totalMoves === 0n ? 0 : Number((offset * BigInt(tickCount(totalMoves))) / totalMoves);
}

/** Rounds up, so that `tickAt` gives the same tick back and the thumb stays where it was put. */
export function offsetAt(tick: number, totalMoves: bigint): bigint {
  const ticks = BigInt(tickCount(totalMoves));
  return ticks === 0n ? 0n : (BigInt(tick) * totalMoves + ticks - 1n) / ticks;
}
