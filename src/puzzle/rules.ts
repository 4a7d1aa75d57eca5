import { checkWhole } from './count.js';
import { ALL_PEGS, pegIndex, PEGS, type Peg } from './peg.js';
import { badValue, PuzzleError } from './puzzle-error.js';
import { listed } from './wording.js';

export const MIN_PEGS = PEGS.length;
export const MAX_PEGS = ALL_PEGS.length;

/** How a puzzle departs from the classic one. */
export interface Variant {
  /** 3 to 8, lettered from A. Defaults to 3. */
  readonly pegs?: number;
  /** `classic` (the default), `adjacent`, `cyclic`, or the allowed moves, as in `AB,BA,BC,CA`. */
  readonly rules?: string;
}

export interface Rules {
  readonly pegs: readonly Peg[];
  /** `classic`, `adjacent` or `cyclic`; otherwise the moves, with commas between them. */
  readonly name: string;
  /** The allowed moves, sorted, such as `AB`. */
  readonly moves: readonly string[];
}

/**
 * For each named rule, whether a disk may go `step` pegs to the right. `adjacent` pegs are in a
 * row, and `cyclic` ones in a ring.
 */
const STEPS = {
  classic: (step: number): boolean => step !== 0,
  adjacent: (step: number): boolean => Math.abs(step) === 1,
  cyclic: (step: number, pegs: number): boolean => step === 1 || step === 1 - pegs,
};

export const RULE_NAMES = Object.keys(STEPS);

/** The named rules, indexed by the number of pegs minus one. Classic comes first. */
const NAMED = ALL_PEGS.map((_, last) => namedRules(ALL_PEGS.slice(0, last + 1)));

export const CLASSIC = NAMED[MIN_PEGS - 1]?.[0] as Rules;

function namedRules(pegs: readonly Peg[]): Rules[] {
  return Object.entries(STEPS).map(([name, isAllowed]) => {
    const moves = pegs.flatMap((from) =>
      pegs
        .filter((to) => isAllowed(pegIndex(to) - pegIndex(from), pegs.length))
        .map((to) => from + to),
    );
    return { pegs, name, moves };
  });
}

/** Whether a disk may go between two different pegs, if it fits there. */
export function allows({ name, moves }: Rules, from: Peg, to: Peg): boolean {
  return name === CLASSIC.name || moves.includes(from + to);
}

/** Throws a `PuzzleError` unless every puzzle under these rules has a solution. */
export function rulesOf({ pegs = MIN_PEGS, rules = CLASSIC.name }: Variant): Rules {
  const named = NAMED[checkWhole('pegs', pegs, MIN_PEGS, MAX_PEGS) - 1] as [Rules, ...Rules[]];
  const name = typeof rules === 'string' ? rules.trim().toLowerCase() : '';
  return named.find((each) => each.name === name) ?? listedRules(rules, named);
}

/** The options that name these rules, without any that are at their defaults. */
export function variantOf({ pegs, name }: Rules): Variant {
  return {
    ...(pegs.length > MIN_PEGS && { pegs: pegs.length }),
    ...(name !== CLASSIC.name && { rules: name }),
  };
}

function listedRules(text: string, named: [Rules, ...Rules[]]): Rules {
  const [{ pegs, moves: everyMove }] = named;
  const entries = (typeof text === 'string' ? text.split(',') : [text]).map((entry) => {
    const move = typeof entry === 'string' ? entry.trim().toUpperCase() : '';
    if (everyMove.includes(move)) return move;
    throw badValue(
      'rules',
      `${RULE_NAMES.join(', ')}, or moves between two of the ${pegs.length} pegs ${listed(pegs)}, as in AB,BA,BC,CA`,
      entry,
    );
  });
  const moves = [...new Set(entries)].sort();
  const name = moves.join();
  const rules = named.find((each) => each.moves.join() === name) ?? { pegs, name, moves };
  checkConnected(rules);
  return rules;
}

function checkConnected({ pegs, name, moves }: Rules): void {
  for (const from of pegs) {
    const reached = new Set<string>(from);
    for (const peg of reached) {
      for (const move of moves) if (move.startsWith(peg)) reached.add(move.charAt(1));
    }
    const to = pegs.find((peg) => !reached.has(peg));
    if (!to) continue;
    throw new PuzzleError(
      'rules',
      `Under the rules ${name}, no disk can get from ${from} to ${to}. Every peg must be able to reach every other, so allow another move, such as ${from}${to}.`,
    );
  }
}
