// Maps a list's peg names to the letters A, B, C and so on. It goes by the names alone, never by
// the moves. Otherwise a list that ends on the wrong peg could pass under other names.
import { option, worded, type Message } from '../../puzzle/message.js';
import { ALL_PEGS, pegIndex, PEGS, thirdPeg } from '../../puzzle/peg.js';
import { towerPeg } from '../../puzzle/position.js';
import { quote } from '../../puzzle/wording.js';
import type { Suggestion } from '../input/options.js';
import type { Refusal } from './refusal.js';
import type { ReadContext } from './context.js';
import { PLACE_INITIALS, PLACES, ROLE_INITIALS, ROLES } from './vocabulary.js';

export interface Naming {
  /** The letter for a name, or undefined if the name is not one of the list's pegs. */
  pegOf(name: string): string | undefined;
  /** The `pegNames` that it follows, if any. */
  readonly given?: string[];
}

const isNumber = (name: string): boolean => /^-?\d+$/.test(name);
const isLetter = (name: string): boolean => name.length === 1 && name >= 'A' && name <= 'Z';

/**
 * The mapping for a list with these peg names, in order of appearance. Returns undefined if the
 * caller has to supply it.
 */
export function namingOf(names: string[], context: ReadContext): Naming | undefined {
  const lower = names.map((name) => name.toLowerCase());
  const [given, ...others] = context.pegNameSets.filter((set) =>
    lower.every((n) => set.includes(n)),
  );
  if (given) {
    const agree = others.every((set) => lower.every((n) => set.indexOf(n) === given.indexOf(n)));
    const pegOf = (name: string): string | undefined => ALL_PEGS[given.indexOf(name.toLowerCase())];
    return agree ? { pegOf, given } : undefined;
  }
  if (isNumber(names[0] ?? '')) return byNumber(names.map(Number), context);
  if (isLetter(names[0] ?? '')) return byLetter(names, context);
  return byMeaning(lower, PLACES, ROLES, context);
}

export function askForNames(
  names: string[],
  line: number,
  context: ReadContext,
  movesBefore = 0,
): Refusal {
  const { pegs, pegNames, firstPeg } = context;
  if (firstPeg === undefined && names.every((name) => isNumber(name) && Number(name) < pegs)) {
    const from = (first: number): string =>
      ALL_PEGS.slice(0, pegs)
        .map((_, at) => first + at)
        .join(', ');
    const detail = worded`The pegs are numbers that do not show how they count. Say which: ${option('firstPeg', 0)} for ${from(0)}, or ${option('firstPeg', 1)} for ${from(1)}.`;
    return {
      line,
      detail,
      movesBefore,
      option: 'firstPeg',
      suggestion: guessFirstPeg(names, context),
    };
  }
  const given = option('pegNames');
  const letters = ALL_PEGS.slice(0, pegs).join(', ');
  let advice: Message = worded`. Say which is which: give ${given}, with the names of ${letters} in that order and commas between them.`;
  if (names.length > pegs) {
    advice = worded`, but the puzzle has ${pegs} pegs. Give one name each in ${given}.`;
  } else if (pegNames.length > 0) advice = worded`, which ${given} does not match.`;
  const listed = names.slice(0, pegs + 1).map(quote);
  const detail = worded`From line ${line}, the list's pegs are named ${listed.join(', ')}${advice}`;
  return { line, detail, movesBefore, option: 'pegNames', names };
}

/** Guesses that the first move leaves the peg of the smallest disk. */
function guessFirstPeg([first]: string[], { start }: ReadContext): Suggestion {
  return { firstPeg: Number(first) === pegIndex(start.pegOf(1)) ? 0 : 1 };
}

/**
 * Numbered pegs count from 0 if there is a 0, as in `0 2`, and from 1 if there is a 3, as in `1 3`.
 * Numbers such as `4 6` need `pegNames`.
 */
function byNumber(numbers: number[], { pegs, firstPeg }: ReadContext): Naming | undefined {
  const significant = numbers.find((number) => number === 0 || number >= pegs);
  const areOwn = numbers.length === pegs && Number(numbers[0]) > pegs;
  if (areOwn || (firstPeg === undefined && significant === undefined)) return undefined;
  const first = firstPeg ?? (significant === 0 ? 0 : 1);
  const letters = ALL_PEGS.slice(0, pegs);
  return { pegOf: (name) => letters[Number(name) - first] ?? (isNumber(name) ? name : undefined) };
}

function byLetter(names: string[], context: ReadContext): Naming | undefined {
  const places = names.map((name) => name.charCodeAt(0) - 'A'.charCodeAt(0));
  const lowest = Math.min(...places);
  const highest = Math.max(...places);
  // `A -> D` on three pegs is a move to a peg that is not there, and the grader says so.
  const themselves: Naming = { pegOf: (name) => (isLetter(name) ? name : undefined) };
  if (highest < ALL_PEGS.length && Number(places[0]) < context.pegs) return themselves;
  // If `pegNames` has some of the letters but not all, one of them is a mistake, and nothing is
  // guessed.
  const isPartlyGiven = names.some((name) => context.pegNames.includes(name.toLowerCase()));
  // Consecutive letters, such as X, Y, Z, keep their order.
  if (lowest >= context.pegs && highest - lowest === context.pegs - 1 && names.every(isLetter)) {
    const pegOf = (name: string): string | undefined =>
      isLetter(name) ? ALL_PEGS[name.charCodeAt(0) - 'A'.charCodeAt(0) - lowest] : undefined;
    return isPartlyGiven ? undefined : { pegOf };
  }
  const lower = names.map((name) => name.toLowerCase());
  // Exactly one letter for each peg, such as A, T and D, suggests other names. With fewer or more,
  // one letter is a mistake.
  const areOwn = names.length === context.pegs || lowest >= context.pegs;
  // At least two different letters are needed, or a drawing's `o|o` would be a move from the
  // "origin".
  const byInitial = names.length > 1 && byMeaning(lower, PLACE_INITIALS, ROLE_INITIALS, context);
  return byInitial || (areOwn ? undefined : themselves);
}

/**
 * Maps names by their meaning. A place, such as `left`, is a fixed peg. A role, such as `source`,
 * needs a puzzle from one tower to another.
 */
function byMeaning(
  names: string[],
  places: string[][],
  roles: string[][],
  { puzzle, pegs }: ReadContext,
): Naming | undefined {
  const source = towerPeg(puzzle.from);
  const goal = towerPeg(puzzle.to);
  const hasRoles = pegs === PEGS.length && source && goal && source !== goal;
  return (
    bySynonym(names, places, PEGS) ??
    (hasRoles ? bySynonym(names, roles, [source, thirdPeg(source, goal), goal]) : undefined)
  );
}

/** The mapping must be unique. In S, T, E, either T or E may be the goal, so there is none. */
function bySynonym(
  names: string[],
  synonyms: string[][],
  pegs: readonly string[],
): Naming | undefined {
  let ways: string[][] = [[]];
  for (const name of names) {
    const fitting = pegs.filter((_, at) => synonyms[at]?.includes(name));
    ways = ways.flatMap((way) =>
      fitting.filter((peg) => !way.includes(peg)).map((peg) => [...way, peg]),
    );
  }
  const [way] = ways;
  return way && ways.length === 1
    ? { pegOf: (name) => way[names.indexOf(name.toLowerCase())] }
    : undefined;
}
