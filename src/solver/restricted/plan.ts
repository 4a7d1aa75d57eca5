// The largest misplaced disk never returns to a peg, so it goes directly or by way of the spare one.
// Before each of its moves the smaller disks must stand as a tower on the remaining peg. Pricing
// both ways meets only a few smaller problems for each disk, and each of them is solved once.
import { moveOf, type Move } from '../../puzzle/move.js';
import { pegIndex, PEGS, thirdPeg, type Peg } from '../../puzzle/peg.js';
import { abbreviate, pegOf, type Position } from '../../puzzle/position.js';
import { allows, type Rules } from '../../puzzle/rules.js';
import { totalLength, type CallNode } from '../call-tree.js';

/** `from` and `to` are the pegs of its largest disk. */
export interface RestrictedCall extends CallNode {
  readonly from: Peg;
  readonly to: Peg;
  /** Its largest disk goes by way of the spare peg. */
  readonly detour: boolean;
  /** It starts and ends with a tower, and so serves every puzzle under the same rules. Only then has it a key. */
  readonly isShared: boolean;
}

/** Where the disks of a call start or end: a peg for a tower, or else the puzzle's own position. */
type End = string;

const KINDS_OF_END = PEGS.length + 1;

/** By the name of the rules. At most six calls for each size of tower. */
const SHARED_CALLS = new Map<string, Map<number, RestrictedCall>>();

/** A shortest solution, as one call; or none, if the start is the goal. */
export function shortestPlan(rules: Rules, start: Position, goal: Position): RestrictedCall[] {
  const shared = SHARED_CALLS.get(rules.name) ?? new Map<number, RestrictedCall>();
  SHARED_CALLS.set(rules.name, shared);
  const own = new Map<number, RestrictedCall>();

  /** Undefined when the smallest `disks` are in place already. */
  function solve(disks: number, source: End, target: End): RestrictedCall | undefined {
    let largest = disks;
    while (largest > 0 && pegAt(source, largest) === pegAt(target, largest)) largest--;
    if (largest === 0) return undefined;

    const isShared = source.length === 1 && target.length === 1;
    const known = isShared ? shared : own;
    const slot = (largest * KINDS_OF_END + kindOf(source)) * KINDS_OF_END + kindOf(target);
    let call = known.get(slot);
    if (!call) {
      const { parts, length, detour } = shorterWay(largest, source, target);
      const [from, to] = [pegAt(source, largest), pegAt(target, largest)];
      const key = isShared ? `${rules.name} ${largest}${from}${to}` : '';
      call = { key, smallest: 1, largest, from, to, length, parts, detour, isShared };
      known.set(slot, call);
    }
    return call;
  }

  /** The direct way, unless it is forbidden or longer. */
  function shorterWay(disk: number, source: End, target: End): Way {
    const [from, to] = [pegAt(source, disk), pegAt(target, disk)];
    const spare = thirdPeg(from, to);
    const direct = (): Way =>
      way(false, [
        solve(disk - 1, source, spare),
        moveOf(disk, from, to),
        solve(disk - 1, spare, target),
      ]);
    const detour = (): Way =>
      way(true, [
        solve(disk - 1, source, to),
        moveOf(disk, from, spare),
        solve(disk - 1, to, from),
        moveOf(disk, spare, to),
        solve(disk - 1, from, target),
      ]);

    if (!allows(rules, from, to)) return detour();
    if (!allows(rules, from, spare) || !allows(rules, spare, to)) return direct();
    const [once, twice] = [direct(), detour()];
    return once.length <= twice.length ? once : twice;
  }

  const whole = solve(start.length, abbreviate(start), abbreviate(goal));
  return whole ? [whole] : [];
}

type Way = Pick<RestrictedCall, 'parts' | 'length' | 'detour'>;

function way(detour: boolean, steps: (RestrictedCall | Move | undefined)[]): Way {
  // `filter` leaves spare room in its array, and shared calls are kept for good.
  const parts = steps.filter((step) => step !== undefined).slice();
  return { parts, length: totalLength(parts), detour };
}

function pegAt(end: End, disk: number): Peg {
  return pegOf(end, end.length === 1 ? 1 : disk);
}

function kindOf(end: End): number {
  return end.length === 1 ? pegIndex(end as Peg) : PEGS.length;
}
