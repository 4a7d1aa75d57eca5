// Which peg a name or a number stands for. The list's names decide that, and never its moves: a
// tower that ends on the wrong peg must not pass for a right one under other names.
import { ALL_PEGS, PEGS } from '../../puzzle/peg.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { quote } from '../../puzzle/wording.js';
import type { Task } from './reader.js';
import type { Refusal } from './refusal.js';

const LONGEST_NAME = 32;

const MIDDLE = ['middle', 'mid', 'center', 'centre'];
const PLACES = [['left'], MIDDLE, ['right']];
const ROLES = [
  'source src start origin initial begin beginning beg'.split(' '),
  'auxiliary auxilliary auxillary auxilary aux spare helper help temporary temp tmp intermediate buffer extra via'
    .split(' ')
    .concat(MIDDLE),
  'destination dest dst target goal end final finish'.split(' '),
];

export const KNOWN_NAMES: ReadonlySet<string> = new Set([...PLACES, ...ROLES].flat());

/** A sticky pattern of the known names. In `source: A`, the word is a label. */
export const KNOWN_NAMES_PATTERN = new RegExp(
  `(?<![a-z])(?:${[...KNOWN_NAMES].join('|')})(?![a-z]|["' ]{0,4}(?::|=(?![=>])))`,
  'iy',
);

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

/** A pattern of the given names as whole words. Single letters and digits need none. */
export function pegNamePattern(pegNames: readonly string[], flags: string): RegExp | undefined {
  const wordPart = '[\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Greek}]';
  const boundary = `(?!(?<=${wordPart})${wordPart}|(?<=\\d)\\d)`;
  const names = pegNames
    .filter((name) => !/^[a-z\d]$/.test(name))
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  if (names.length === 0) return undefined;
  return new RegExp(`${boundary}(${names.join('|')})${boundary}`, `iu${flags}`);
}

export function isNumber(name: string): boolean {
  return /^-?\d+$/.test(name);
}

export function isLetter(name: string): boolean {
  return name.length === 1 && name >= 'A' && name <= 'Z';
}

export function isPegLetter(name: string, pegs: number): boolean {
  return ALL_PEGS.slice(0, pegs).some((peg) => peg === name);
}

/** Any letter stands for itself, so that the grader can say that there is no such peg. */
export const byLetter: Naming = (name) => (isLetter(name) ? name : undefined);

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

export function askForNames(names: string[], line: number, task: Task): Refusal {
  const listed = names.slice(0, task.pegs + 1).map(quote);
  const detail = `The list's pegs are named ${listed.join(', ')}${adviceOn(names, task)}`;
  return { line, detail, cause: 'unknown-names' };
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
  const [source, destination] = [puzzle.from, puzzle.to].map((position) =>
    PEGS.find((peg) => position === peg.repeat(position.length)),
  );
  if (pegs > PEGS.length || !source || !destination || source === destination) return undefined;
  return [source, ...PEGS.filter((peg) => peg !== source && peg !== destination), destination];
}
