// Plans shortest solutions on three pegs with forbidden moves. The largest misplaced disk goes
// either directly or by way of the spare peg. Before each of its moves, the smaller disks must form
// a tower on the remaining peg. Both ways are costed recursively, with memoization.
import { moveOf, type Move } from '../../puzzle/move.js';
import { pegIndex, PEGS, thirdPeg, type Peg } from '../../puzzle/peg.js';
import { abbreviate, pegOf, type Position } from '../../puzzle/position.js';
import { allows, type Rules } from '../../puzzle/rules.js';
import type { CallNode } from '../call-tree.js';

/**
 * Where a call's disks start or end: a peg's letter for a tower, or else the puzzle's own start or
 * goal.
 */
type End = string;

const KINDS_OF_END = PEGS.length + 1;

/** For each set of rules, the planner of tower-to-tower calls, which all puzzles share. */
const SHARED_PLANNERS = new Map<string, Planner>();

/** A shortest solution as a single call, or an empty list if the start is the goal. */
export function restrictedPlan(rules: Rules, start: Position, goal: Position): RestrictedCall[] {
  const shared = SHARED_PLANNERS.get(rules.name) ?? new Planner(rules);
  SHARED_PLANNERS.set(rules.name, shared);
  const whole = new Planner(rules, shared).call(start.length, abbreviate(start), abbreviate(goal));
  return whole ? [whole] : [];
}

/** Creates calls, and memoizes them. */
class Planner {
  readonly name: string;
  /** Whether a move is allowed, indexed by its two pegs. */
  readonly #allowed: boolean[][];
  readonly #shared: Planner | undefined;
  readonly #calls = new Map<number, RestrictedCall>();

  constructor(rules: Rules, shared?: Planner) {
    this.name = rules.name;
    this.#allowed = PEGS.map((from) => PEGS.map((to) => allows(rules, from, to)));
    this.#shared = shared;
  }

  allows(from: Peg, to: Peg): boolean {
    return this.#allowed[pegIndex(from)]?.[pegIndex(to)] === true;
  }

  /** The call that moves the smallest `disks`, or undefined if they are already in place. */
  call(disks: number, source: End, target: End): RestrictedCall | undefined {
    if (this.#shared && areTowers(source, target)) return this.#shared.call(disks, source, target);
    if (source === target) return undefined;
    let largest = disks;
    while (largest > 0 && pegAt(source, largest) === pegAt(target, largest)) largest--;
    if (largest === 0) return undefined;

    const slot = (largest * KINDS_OF_END + kindOf(source)) * KINDS_OF_END + kindOf(target);
    let call = this.#calls.get(slot);
    if (!call) {
      call = new RestrictedCall(this, largest, source, target);
      this.#calls.set(slot, call);
    }
    return call;
  }
}

/**
 * One recursive call. Most calls are only costed and never used, so their parts are built on
 * demand.
 */
export class RestrictedCall implements CallNode {
  readonly smallest = 1;
  readonly largest: number;
  /** The source and the destination of its largest disk. */
  readonly from: Peg;
  readonly to: Peg;
  /**
   * Whether its largest disk goes by way of the spare peg, because the direct way is forbidden or
   * longer.
   */
  readonly detour: boolean;
  readonly length: bigint;

  readonly #planner: Planner;
  readonly #source: End;
  readonly #target: End;
  #parts: (this | Move)[] | undefined;

  constructor(planner: Planner, largest: number, source: End, target: End) {
    this.#planner = planner;
    this.#source = source;
    this.#target = target;
    this.largest = largest;
    this.from = pegAt(source, largest);
    this.to = pegAt(target, largest);
    const { from, to } = this;
    const spare = thirdPeg(from, to);

    const direct = planner.allows(from, to)
      ? 1n + this.#cost(source, spare) + this.#cost(spare, target)
      : Infinity;
    const detour =
      planner.allows(from, spare) && planner.allows(spare, to)
        ? 2n + this.#cost(source, to) + this.#cost(to, from) + this.#cost(from, target)
        : Infinity;
    this.detour = detour < direct;
    this.length = BigInt(this.detour ? detour : direct);
  }

  /** Whether it goes from tower to tower, and so is shared by all puzzles under the same rules. */
  get isShared(): boolean {
    return areTowers(this.#source, this.#target);
  }

  /**
   * The key is unique only among shared calls, which are the only ones that are cached as pieces.
   */
  get key(): string {
    return `${this.#planner.name} ${this.largest}${this.from}${this.to}`;
  }

  get parts(): (this | Move)[] {
    return (this.#parts ??= this.#steps().filter((step) => step !== undefined) as (this | Move)[]);
  }

  #steps(): (RestrictedCall | Move | undefined)[] {
    const { largest, from, to } = this;
    const spare = thirdPeg(from, to);
    if (this.detour) {
      return [
        this.#smaller(this.#source, to),
        moveOf(largest, from, spare),
        this.#smaller(to, from),
        moveOf(largest, spare, to),
        this.#smaller(from, this.#target),
      ];
    }
    return [
      this.#smaller(this.#source, spare),
      moveOf(largest, from, to),
      this.#smaller(spare, this.#target),
    ];
  }

  #smaller(source: End, target: End): RestrictedCall | undefined {
    return this.#planner.call(this.largest - 1, source, target);
  }

  #cost(source: End, target: End): bigint {
    return this.#planner.call(this.largest - 1, source, target)?.length ?? 0n;
  }
}

function areTowers(source: End, target: End): boolean {
  return source.length === 1 && target.length === 1;
}

function pegAt(end: End, disk: number): Peg {
  return end.length === 1 ? (end as Peg) : pegOf(end, disk);
}

function kindOf(end: End): number {
  return end.length === 1 ? pegIndex(end as Peg) : PEGS.length;
}
