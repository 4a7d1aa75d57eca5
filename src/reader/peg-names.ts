// Which peg a name or a number stands for. The list's names decide that, and never its moves: a
// tower that ends on the wrong peg must not pass for a right one under other names.
import { ALL_PEGS, PEGS, thirdPeg } from '../puzzle/peg.js';
import { towerPeg } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import { quote } from '../puzzle/wording.js';
import type { Refusal } from './refusal.js';
import type { Task } from './task.js';
import { PLACES, ROLES } from './vocabulary.js';

const LONGEST_NAME = 32;

/** Gives a name's letter, or undefined for a name that the list should not have. */
export type Naming = (name: string) => string | undefined;

/** The names in the `pegNames` option, in lower case. */
export function parsePegNames(option: string, pegs: number): string[] {
  const names = (typeof option === 'string' ? option.split(',') : []).map((name) =>
    name.trim().toLowerCase(),
  );
  const areValid = names.every((name) => /^[^\p{Cc}]+$/u.test(name) && name.length <= LONGEST_NAME);
  if (areValid && names.length === pegs && new Set(names).size === pegs) return names;
  throw new PuzzleError(
    'pegNames',
    `pegNames must be ${pegs} different names of up to ${LONGEST_NAME} characters, in the order of the pegs, with commas between them; got ${quote(option)}.`,
  );
}

export function isNumber(name: string): boolean {
  return /^-?\d+$/.test(name);
}

function isLetter(name: string): boolean {
  return name.length === 1 && name >= 'A' && name <= 'Z';
}

function isPegLetter(name: string, pegs: number): boolean {
  return ALL_PEGS.slice(0, pegs).some((peg) => peg === name);
}

/** Any letter stands for itself, so that the grader can say that there is no such peg. */
const byLetter: Naming = (name) => (isLetter(name) ? name : undefined);

/** The naming of a list whose pegs so far, in order, are these. Undefined until they show it. */
export function namingOf(names: string[], task: Task): Naming | undefined {
  const { pegs, pegNames } = task;
  const [first = ''] = names;
  if (names.some((name) => pegNames.includes(name.toLowerCase()))) {
    return (name) => ALL_PEGS[pegNames.indexOf(name.toLowerCase())];
  }
  if (isNumber(first)) return byNumber(names.map(Number), task);
  if (isLetter(first)) return isPegLetter(first, pegs) ? byLetter : undefined;

  const areAmong = (synonyms: string[][]): boolean =>
    names.every((name) => synonyms.flat().includes(name.toLowerCase()));
  if (areAmong(PLACES)) return bySynonym(PLACES, PEGS);
  const roles = pegsByRole(task);
  return roles && areAmong(ROLES) ? bySynonym(ROLES, roles) : undefined;
}

/** The same, for all the names of a list's opening. Undefined where they have to be asked for. */
export function finalNamingOf(names: string[], task: Task): Naming | undefined {
  const [first = ''] = names;
  if (names.some((name) => task.pegNames.includes(name.toLowerCase())))
    return namingOf(names, task);
  // As many names as pegs are the list's own, such as S, A and D. Of fewer or more, one is just wrong.
  const areOwn = names.length === task.pegs;
  if (isNumber(first))
    return areOwn && Number(first) > task.pegs ? undefined : namingOf(names, task);
  if (!isLetter(first)) return namingOf(names, task);
  return areOwn && (!isPegLetter(first, task.pegs) || names.some((name) => name > 'H'))
    ? undefined
    : byLetter;
}

export function askForNames(names: string[], line: number, task: Task, movesBefore = 0): Refusal {
  const listed = names.slice(0, task.pegs + 1).map(quote);
  const detail = `The list's pegs are named ${listed.join(', ')}${adviceOn(names, task)}`;
  return { line, detail, movesBefore, option: 'pegNames' };
}

function adviceOn(names: string[], { pegs, pegNames }: Task): string {
  if (pegNames.length > 0) return ', which pegNames does not match.';
  if (names.length > pegs) {
    return `, but the puzzle has ${pegs} pegs. Give each one name, and pass them as pegNames.`;
  }
  const letters = ALL_PEGS.slice(0, pegs).join(', ');
  return `. Say which is which: give pegNames, with the names of ${letters} in that order and commas between them.`;
}

function byNumber(numbers: number[], { pegs, firstPeg }: Task): Naming | undefined {
  const telling = numbers.find((number) => number === 0 || number >= pegs);
  if (firstPeg === undefined && telling === undefined) return undefined;
  const first = firstPeg ?? (telling === 0 ? 0 : 1);
  const letters = ALL_PEGS.slice(0, pegs);
  return (name) => letters[Number(name) - first] ?? (isNumber(name) ? name : undefined);
}

/** A list that has both `spare` and `temp` may mean two pegs by them, so each peg gets one name. */
function bySynonym(synonyms: string[][], pegs: readonly string[]): Naming {
  const used: string[] = [];
  return (written) => {
    const name = written.toLowerCase();
    const index = synonyms.findIndex((words) => words.includes(name));
    return index >= 0 && (used[index] ??= name) === name ? pegs[index] : undefined;
  };
}

/** The source, the spare and the destination, if the puzzle has such roles. */
function pegsByRole({ puzzle, pegs }: Task): string[] | undefined {
  const [source, destination] = [towerPeg(puzzle.from), towerPeg(puzzle.to)];
  if (pegs > PEGS.length || !source || !destination || source === destination) return undefined;
  return [source, thirdPeg(source, destination), destination];
}
