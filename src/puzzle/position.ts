import type { Peg } from './peg.js';

/** One peg letter per disk, largest first. Every such word is a legal position. */
export type Position = string;

/** The disks on each peg, bottom first. */
export type Stacks = Record<Peg, number[]>;

export function tower(peg: Peg, disks: number): Position {
  return peg.repeat(disks);
}

export function pegOf(position: Position, disk: number): Peg {
  return position.charAt(position.length - disk) as Peg;
}

export function withDiskOn(position: Position, disk: number, peg: Peg): Position {
  const at = position.length - disk;
  return position.slice(0, at) + peg + position.slice(at + 1);
}

/** The peg that holds every disk, or null when they are scattered. */
export function towerPeg(position: Position): Peg | null {
  const peg = pegOf(position, 1);
  return position === tower(peg, position.length) ? peg : null;
}

/** The shortest way to name a position whose size is known: a tower is its peg. */
export function abbreviate(position: Position): string {
  return towerPeg(position) ?? position;
}

/**
 * The largest disk that is on different pegs in the two positions, or 0. No larger disk needs to
 * move.
 */
export function largestMisplaced(position: Position, goal: Position): number {
  let disk = position.length;
  while (disk > 0 && pegOf(position, disk) === pegOf(goal, disk)) disk--;
  return disk;
}

export function toStacks(position: Position, pegs: readonly Peg[]): Stacks {
  const stacks = {} as Stacks;
  for (const peg of pegs) stacks[peg] = [];
  for (let disk = position.length; disk >= 1; disk--) stacks[pegOf(position, disk)].push(disk);
  return stacks;
}
