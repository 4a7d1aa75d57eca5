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

/** The peg that holds every disk, or null when they are scattered. */
export function towerPeg(position: Position): Peg | null {
  const peg = pegOf(position, 1);
  return position === tower(peg, position.length) ? peg : null;
}

/** The shortest way to name a position whose size is known: a tower is its peg. */
export function abbreviate(position: Position): string {
  return towerPeg(position) ?? position;
}

export function toStacks(position: Position): Stacks {
  const stacks: Stacks = { A: [], B: [], C: [] };
  for (let disk = position.length; disk >= 1; disk--) stacks[pegOf(position, disk)].push(disk);
  return stacks;
}
