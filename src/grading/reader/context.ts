import { Board } from '../../puzzle/board.js';
import { badValue } from '../../puzzle/puzzle-error.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { rulesOf } from '../../puzzle/rules.js';
import type { Solution } from '../../solver/solution.js';
import type { ReadOptions } from '../input/options.js';
import { NameSet } from './name-set.js';

export interface ReaderOptions extends ReadOptions {
  /** Keep every graded move, at a cost in memory. */
  readonly keepsMoves?: boolean;
}

/**
 * The puzzle and the reading options, validated and prepared for the reader. All names are in lower
 * case.
 */
export interface ReadContext {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  /** The start position. It is shared, so copy it before playing on it. */
  readonly start: Board;
  /** How many pegs the puzzle has. */
  readonly pegs: number;
  readonly firstPeg: number | undefined;
  readonly extract: boolean;
  readonly keepsMoves: boolean;
  readonly patterns: readonly string[];
  /** Each set of `pegNames`, and all their names together. */
  readonly pegNameSets: readonly string[][];
  readonly pegNames: readonly string[];
  /** Each set of `diskNames`, shortest first, and all their names together. */
  readonly diskNameSets: readonly string[][];
  readonly diskNames: ReadonlySet<string>;
  /**
   * The given names that are not single letters or numbers, which the lexer would not recognize by
   * itself.
   */
  readonly longNames: NameSet;
}

const LONGEST_NAME = 32;
const NAME_RULES = `different names of up to ${LONGEST_NAME} characters, with commas between them`;
const NO_NAMES = new NameSet([]);

export function contextOf(solution: Solution, options: ReaderOptions): ReadContext {
  const { puzzle } = solution;
  const start = new Board(puzzle.from, rulesOf(puzzle));
  const pegs = start.rules.pegs.length;
  const patterns = listOf(options.pattern);
  const pegNameSets = listOf(options.pegNames).map((names) => parsePegNames(names, pegs));
  const diskNameSets = parseDiskNames(listOf(options.diskNames), puzzle.disks);
  const pegNames = pegNameSets.flat();
  const diskNames = diskNameSets.flat();
  const longNames = [
    ...pegNames.filter((name) => !/^[a-z\d]$/.test(name)),
    ...diskNames.filter((name) => !/^(?:[a-z]|\d+)$/.test(name)),
  ];
  return {
    puzzle,
    solution,
    start,
    pegs,
    firstPeg: options.firstPeg,
    // All the matches of a pattern are one list.
    extract: patterns.length === 0 && options.extract !== false,
    keepsMoves: options.keepsMoves ?? false,
    patterns,
    pegNameSets,
    pegNames,
    diskNameSets,
    diskNames: new Set(diskNames),
    longNames: longNames.length > 0 ? new NameSet(longNames) : NO_NAMES,
  };
}

function listOf(option: string | readonly string[] = []): readonly string[] {
  return typeof option === 'string' ? [option] : option;
}

function parsePegNames(option: string, pegs: number): string[] {
  const names = namesIn(option);
  if (names?.length === pegs) return names;
  throw badValue('pegNames', `${pegs} ${NAME_RULES}, in the order of the pegs`, option);
}

/**
 * Sets with too few names are dropped, because `hanoi run` at several sizes may be given one set
 * for each size.
 */
function parseDiskNames(options: readonly string[], disks: number): string[][] {
  const expected = `at least ${disks} ${NAME_RULES}, smallest disk first`;
  const sets = options.map((option) => namesIn(option));
  const usable = sets.filter((set) => set !== undefined).filter(({ length }) => length >= disks);
  if (sets.includes(undefined) || (options.length > 0 && usable.length === 0)) {
    throw badValue('diskNames', expected, options[Math.max(0, sets.indexOf(undefined))]);
  }
  return usable.sort((one, other) => one.length - other.length);
}

/**
 * Splits a list of names at its commas. Returns undefined if a name is empty, too long or repeated.
 */
function namesIn(option: string): string[] | undefined {
  const names = option.split(',').map((name) => name.trim().toLowerCase());
  const areValid = names.every((name) => /^[^\p{Cc}]+$/u.test(name) && name.length <= LONGEST_NAME);
  return areValid && new Set(names).size === names.length ? names : undefined;
}
