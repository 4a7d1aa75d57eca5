import { ALL_PEGS, PEGS, thirdPeg, type AnyPeg, type Peg } from './peg.js';
import { badValue, PuzzleError } from './puzzle-error.js';
import { quote } from './wording.js';

export const MIN_PEGS = PEGS.length;
export const MAX_PEGS = ALL_PEGS.length;

/** How a puzzle departs from the classic one. */
export interface Variant {
  /** 3 to 8, lettered from A. Defaults to 3. */
  readonly pegs?: number;
  /** `classic` (the default), `adjacent`, `cyclic`, or the allowed moves, as in `AB,BA,BC,CA`. */
  readonly rules?: string;
}

/**
 * `Options` if its type has `pegs` or `rules`, and otherwise `never`. An overload that takes this
 * is passed over by any other call, which so keeps the classic types, even with options of type `any`.
 */
export type IfVariant<Options> = Options &
  (string extends keyof Options
    ? never
    : [keyof Options & keyof Variant] extends [never]
      ? never
      : unknown);

export interface Rules<P extends AnyPeg = AnyPeg> {
  readonly pegs: readonly P[];
  /** `classic`, `adjacent` or `cyclic`; otherwise the moves, with commas between them. */
  readonly name: string;
  /** The allowed moves, sorted, such as `AB`. */
  readonly moves: readonly string[];
}

export const CLASSIC = unrestricted(PEGS);

const NAMED: Rules<Peg>[] = [
  CLASSIC,
  { pegs: PEGS, name: 'adjacent', moves: ['AB', 'BA', 'BC', 'CB'] },
  { pegs: PEGS, name: 'cyclic', moves: ['AB', 'BC', 'CA'] },
];

const RULE_NAMES = NAMED.map(({ name }) => name);

const UNRESTRICTED = ALL_PEGS.map((_, last) => unrestricted(ALL_PEGS.slice(0, last + 1)));

function unrestricted<P extends AnyPeg>(pegs: readonly P[]): Rules<P> {
  const moves = pegs.flatMap((from) => pegs.filter((to) => to !== from).map((to) => from + to));
  return { pegs, name: 'classic', moves };
}

/** Whether a disk may go between two different pegs, if it fits there. */
export function allows({ name, moves }: Rules, from: AnyPeg, to: AnyPeg): boolean {
  return name === CLASSIC.name || moves.includes(from + to);
}

/** Throws a `PuzzleError` unless every puzzle under these rules has a solution. */
export function rulesOf({ pegs = MIN_PEGS, rules = CLASSIC.name }: Variant): Rules {
  if (!Number.isInteger(pegs) || pegs < MIN_PEGS || pegs > MAX_PEGS) {
    throw badValue('pegs', `a whole number from ${MIN_PEGS} to ${MAX_PEGS}`, pegs);
  }
  const name = typeof rules === 'string' ? rules.trim().toLowerCase() : '';
  const named = NAMED.find((each) => each.name === name);
  if (pegs === MIN_PEGS) return named ?? listedRules(rules);
  if (named === CLASSIC) return UNRESTRICTED[pegs - 1] as Rules;
  throw new PuzzleError(
    'rules',
    `With ${pegs} pegs, rules must be classic; got ${quote(rules)}. Other rules need three pegs.`,
  );
}

/** The shortest way to name the rules: what is classic goes unsaid. */
export function variantOf({ pegs, name }: Rules): Variant {
  if (pegs.length > MIN_PEGS) return { pegs: pegs.length };
  return name === CLASSIC.name ? {} : { rules: name };
}

function listedRules(text: string): Rules<Peg> {
  const entries = (typeof text === 'string' ? text.split(',') : [text]).map((entry) => {
    const move = CLASSIC.moves.find((each) => each === String(entry).trim().toUpperCase());
    if (move && typeof entry === 'string') return move;
    throw badValue(
      'rules',
      `${RULE_NAMES.join(', ')}, or moves between two of A, B and C, as in AB,BA,BC,CA`,
      entry,
    );
  });
  const moves = CLASSIC.moves.filter((move) => entries.includes(move));
  const name = moves.join();
  const rules = NAMED.find((each) => each.moves.join() === name) ?? { pegs: PEGS, name, moves };
  checkConnected(rules);
  return rules;
}

function checkConnected(rules: Rules<Peg>): void {
  for (const from of PEGS) {
    for (const to of PEGS.filter((other) => other !== from)) {
      const spare = thirdPeg(from, to);
      if (allows(rules, from, to)) continue;
      if (allows(rules, from, spare) && allows(rules, spare, to)) continue;
      throw new PuzzleError(
        'rules',
        `Under the rules ${rules.name}, no disk can get from ${from} to ${to}. Every peg must be able to reach every other, so allow another move, such as ${from}${to}.`,
      );
    }
  }
}
