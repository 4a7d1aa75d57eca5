import type { Move } from './move.js';
import { isPeg, type Peg } from './peg.js';
import { pegOf, toStacks, type Position, type Stacks } from './position.js';

export const FAULT_REASONS = [
  'no-such-peg',
  'same-peg',
  'empty-peg',
  'wrong-disk',
  'larger-on-smaller',
] as const;

export interface Fault {
  readonly reason: (typeof FAULT_REASONS)[number];
  readonly detail: string;
}

/** A move as a player states it: the disk may be left out, and the pegs may not exist. */
export interface Attempt {
  readonly disk?: number;
  readonly from: string;
  readonly to: string;
}

/** A position in play, and the rules. Each operation on one disk takes constant time. */
export class Board {
  readonly stacks: Stacks;
  /** Largest disk first, like a position. */
  readonly #pegs: Peg[];

  constructor(position: Position) {
    this.stacks = toStacks(position);
    this.#pegs = Array.from(position, (_, index) => pegOf(position, position.length - index));
  }

  get position(): Position {
    return this.#pegs.join('');
  }

  pegOf(disk: number): Peg {
    return this.#pegs[this.#pegs.length - disk] as Peg;
  }

  top(peg: Peg): number | undefined {
    return this.stacks[peg].at(-1);
  }

  /** The move that an attempt means, or the first rule that it breaks. */
  judge({ disk: named, from, to }: Attempt): Move | Fault {
    if (!isPeg(from) || !isPeg(to)) {
      return { reason: 'no-such-peg', detail: `There is no peg ${isPeg(from) ? to : from}.` };
    }
    if (from === to) {
      return { reason: 'same-peg', detail: `A move must leave its peg, but both ends are ${to}.` };
    }
    const disk = this.top(from);
    if (disk === undefined) return { reason: 'empty-peg', detail: `Peg ${from} is empty.` };
    if (named !== undefined && named !== disk) {
      return { reason: 'wrong-disk', detail: `The top of ${from} is disk ${disk}, not ${named}.` };
    }
    const below = this.top(to);
    if (below !== undefined && below < disk) {
      return {
        reason: 'larger-on-smaller',
        detail: `Disk ${disk} cannot go on the smaller disk ${below}, on ${to}.`,
      };
    }
    return { disk, from, to };
  }

  /** Carries out a move that is known to be legal. */
  apply({ disk, from, to }: Move): void {
    this.stacks[from].pop();
    this.stacks[to].push(disk);
    this.#pegs[this.#pegs.length - disk] = to;
  }
}
