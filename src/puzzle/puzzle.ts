import { option, worded } from './message.js';
import type { Peg } from './peg.js';
import { parsePlacement, type ParsedPlacement, type Placement } from './placement.js';
import { abbreviate, tower, type Position } from './position.js';
import { PuzzleError } from './puzzle-error.js';
import { rulesOf, variantOf, type Rules, type Variant } from './rules.js';
import { formatCount, plural, quote } from './wording.js';

export const MAX_DISKS = 1024;

/** Has `pegs` only when that is not 3, and `rules` only when that is not `classic`. */
export interface Puzzle extends Variant {
  readonly disks: number;
  readonly from: Position;
  readonly to: Position;
}

export interface PuzzleInput extends Variant {
  /** Needed when no position gives the size. */
  readonly disks?: number;
  /** Defaults to a tower on A. */
  readonly from?: Placement;
  /** Defaults to a tower on the last peg. */
  readonly to?: Placement;
}

export function resolvePuzzle(input: PuzzleInput): Puzzle {
  return resolve(input, rulesOf(input));
}

/**
 * Resolves a puzzle together with a player's position, because that position may be what gives the
 * number of disks.
 */
export function resolveGame(
  input: PuzzleInput,
  placement: Placement,
): { puzzle: Puzzle; position: Position } {
  const rules = rulesOf(input);
  const position = parsePlacement('position', placement, rules);
  const puzzle = resolve(input, rules, ['position', position]);
  return { puzzle, position: spellOut(position, puzzle.disks) };
}

/** The query that names a puzzle. Its commas are escaped, or they would split a `Link` header. */
export function puzzleQueryString({ disks, from, to, pegs, rules }: Puzzle): string {
  return (
    `disks=${disks}&from=${abbreviate(from)}&to=${abbreviate(to)}` +
    (pegs === undefined ? '' : `&pegs=${pegs}`) +
    (rules === undefined ? '' : `&rules=${encodeURIComponent(rules)}`)
  );
}

type NamedPlacement = [field: string, placement: ParsedPlacement];

function resolve(input: PuzzleInput, rules: Rules, ...others: NamedPlacement[]): Puzzle {
  const { from: start = 'A', to: goal = rules.pegs.at(-1) as Peg } = input;
  const from = parsePlacement('from', start, rules);
  const to = parsePlacement('to', goal, rules);
  const disks = agreedSize(input.disks, [['from', from], ['to', to], ...others]);
  return { disks, from: spellOut(from, disks), to: spellOut(to, disks), ...variantOf(rules) };
}

function agreedSize(disks: number | undefined, placements: NamedPlacement[]): number {
  let size = disks;
  let source = 'disks';
  for (const [field, placement] of placements) {
    if ('peg' in placement) continue;
    const { length } = placement.position;
    if (size === undefined) {
      size = length;
      source = field;
    }
    if (length !== size) {
      throw new PuzzleError(
        field,
        worded`The sizes disagree: ${option(field)} has ${plural(length, 'disk')}, but ${option(source)} says ${size}. Give every position the same number of disks.`,
      );
    }
  }

  if (size === undefined) {
    throw new PuzzleError(
      'disks',
      worded`Say how many disks there are, such as ${option('disks', 3)}, or spell out a whole position, such as ${option('to', 'CCC')}.`,
    );
  }
  if (!Number.isInteger(size) || size < 1 || size > MAX_DISKS) {
    throw new PuzzleError(
      source,
      worded`A puzzle has 1 to ${formatCount(MAX_DISKS)} disks, but ${option(source)} says ${quote(size)}.`,
    );
  }
  return size;
}

function spellOut(placement: ParsedPlacement, disks: number): Position {
  return 'peg' in placement ? tower(placement.peg, disks) : placement.position;
}
