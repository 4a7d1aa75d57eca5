import { Board } from '../../puzzle/board.js';
import { badValue } from '../../puzzle/puzzle-error.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { rulesOf } from '../../puzzle/rules.js';
import type { Solution } from '../../solver/solution.js';
import { NameSet } from './name-set.js';

export interface VerifyOptions {
  /** The number of peg A, where pegs are numbers that do not show how they count. */
  readonly firstPeg?: number;
  /** False insists on one list. */
  readonly extract?: boolean;
  /** Names for A, B, C and so on, with commas between them. Of several sets, the list's own applies. */
  readonly pegNames?: string | readonly string[];
  /** How a move is written, such as `{from} -> {to}`. */
  readonly pattern?: string;
  /** Keep every graded move, at a cost in memory. */
  readonly keepsMoves?: boolean;
}

/** What a body is read for. */
export interface Brief extends VerifyOptions {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  /** To copy, and never to play on. */
  readonly start: Board;
  /** How many pegs the puzzle has. */
  readonly pegs: number;
  /** In lower case: each set of names, and all of them together. */
  readonly nameSets: readonly string[][];
  readonly pegNames: readonly string[];
  /** Those of `pegNames` that are more than a letter or a digit, which are values anyway. */
  readonly longNames: NameSet;
}

const LONGEST_NAME = 32;

export function briefOf(solution: Solution, options: VerifyOptions): Brief {
  const { puzzle } = solution;
  const start = new Board(puzzle.from, rulesOf(puzzle));
  const pegs = start.rules.pegs.length;
  const nameSets = [options.pegNames ?? []].flat().map((names) => parsePegNames(names, pegs));
  // All the matches of a pattern are one list.
  const extract = options.pattern === undefined && options.extract !== false;
  const pegNames = nameSets.flat();
  const longNames = new NameSet(pegNames.filter((name) => !/^[a-z\d]$/.test(name)));
  return { ...options, puzzle, solution, start, pegs, nameSets, pegNames, longNames, extract };
}

function parsePegNames(option: string, pegs: number): string[] {
  const names = option.split(',').map((name) => name.trim().toLowerCase());
  const areValid = names.every((name) => /^[^\p{Cc}]+$/u.test(name) && name.length <= LONGEST_NAME);
  if (areValid && names.length === pegs && new Set(names).size === pegs) return names;
  const expected = `${pegs} different names of up to ${LONGEST_NAME} characters, in the order of the pegs, with commas between them`;
  throw badValue('pegNames', expected, option);
}
