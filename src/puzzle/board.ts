import type { Move } from './move.js';
import { isPeg, type Peg } from './peg.js';
import { toStacks, type Position, type Stacks } from './position.js';
import { allows, CLASSIC, type Rules } from './rules.js';
import { listed } from './wording.js';

export const FAULT_REASONS = [
  'no-such-peg',
  'same-peg',
  'forbidden-move',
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
  readonly rules: Rules;
  readonly stacks: Stacks;
  /** Largest disk first, like a position. */
  #pegs: Peg[];
  /** A cache of the position, which each move clears. */
  #position: Position | undefined;

  constructor(position: Position, rules = CLASSIC as Rules) {
    this.rules = rules;
    this.stacks = toStacks(position, rules.pegs);
    this.#pegs = position.split('') as Peg[];
  }

  /** With many disks, copying is much faster than building a board from its position. */
  copy(): Board {
    const copy = new Board('', this.rules);
    for (const peg of this.rules.pegs) copy.stacks[peg] = this.stacks[peg].slice();
    copy.#pegs = this.#pegs.slice();
    copy.#position = this.position;
    return copy;
  }

  get position(): Position {
    return (this.#position ??= this.#pegs.join(''));
  }

  get disks(): number {
    return this.#pegs.length;
  }

  isAt(position: Position): boolean {
    // The comparison starts with the smallest disks, which are the most likely to differ.
    return this.#pegs.findLastIndex((peg, index) => peg !== position[index]) < 0;
  }

  pegOf(disk: number): Peg {
    return this.#pegs[this.#pegs.length - disk] as Peg;
  }

  top(peg: Peg): number | undefined {
    return this.stacks[peg].at(-1);
  }

  /**
   * Returns the complete move if the attempt is legal, and otherwise the first rule that it breaks.
   */
  judge({ disk: named, from, to }: Attempt): Move | Fault {
    const { pegs } = this.rules;
    if (!isPeg(from, pegs) || !isPeg(to, pegs)) {
      return { reason: 'no-such-peg', detail: `There is no peg ${isPeg(from, pegs) ? to : from}.` };
    }
    if (from === to) {
      return { reason: 'same-peg', detail: `A move must leave its peg, but both ends are ${to}.` };
    }
    if (!allows(this.rules, from, to)) {
      return {
        reason: 'forbidden-move',
        detail: `The rules forbid a move from ${from} to ${to}. ${describeLimit(this.rules, from)}`,
      };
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

  /** The legal moves, in the order AB, AC, …, BA, …. */
  legalMoves(): Move[] {
    return this.rules.moves.flatMap((ends) => {
      const [from, to] = [ends.charAt(0), ends.charAt(1)] as [Peg, Peg];
      const disk = this.top(from) ?? Infinity;
      return disk < (this.top(to) ?? Infinity) ? { disk, from, to } : [];
    });
  }

  /** Carries out an attempt if it is legal, and says whether it was. */
  play(attempt: Attempt): boolean {
    const move = this.judge(attempt);
    if ('reason' in move) return false;
    this.apply(move);
    return true;
  }

  /** Carries out a move that is known to be legal. */
  apply({ disk, from, to }: Move): void {
    this.stacks[from].pop();
    this.stacks[to].push(disk);
    this.#pegs[this.#pegs.length - disk] = to;
    this.#position = undefined;
  }
}

function describeLimit(rules: Rules, from: Peg): string {
  if (rules.name === 'adjacent') return 'A disk may go only to a neighbouring peg.';
  const ring = rules.name === 'cyclic' ? 'the next peg in the ring, ' : '';
  const targets = rules.pegs.filter((to) => allows(rules, from, to));
  return `From ${from}, a disk may go only to ${ring}${listed(targets, 'or')}.`;
}
