import { parsePlacement, type ParsedPlacement, type Placement } from './placement.js';
import { tower, type Position } from './position.js';
import { PuzzleError } from './puzzle-error.js';
import { formatCount, plural, quote } from './wording.js';

export const MAX_DISKS = 1024;

export interface Puzzle {
  readonly disks: number;
  readonly from: Position;
  readonly to: Position;
}

export interface PuzzleInput {
  /** Needed when no position gives the size. */
  readonly disks?: number;
  /** Defaults to a tower on A. */
  readonly from?: Placement;
  /** Defaults to a tower on C. */
  readonly to?: Placement;
}

export function resolvePuzzle({ disks, from = 'A', to = 'C' }: PuzzleInput): Puzzle {
  const start = parsePlacement('from', from);
  const goal = parsePlacement('to', to);
  const size = agreedSize(disks, { from: start, to: goal });
  return { disks: size, from: spellOut(start, size), to: spellOut(goal, size) };
}

/** A puzzle and a player's position in it, which may be all that gives the size. */
export function resolveGame(
  input: PuzzleInput,
  placement: Placement,
): { puzzle: Puzzle; position: Position } {
  const { from = 'A', to = 'C' } = input;
  const position = parsePlacement('position', placement);
  const disks = agreedSize(input.disks, {
    from: parsePlacement('from', from),
    to: parsePlacement('to', to),
    position,
  });
  return { puzzle: resolvePuzzle({ disks, from, to }), position: spellOut(position, disks) };
}

function agreedSize(
  disks: number | undefined,
  placements: Record<string, ParsedPlacement>,
): number {
  let size = disks;
  let source = 'disks';
  for (const [field, placement] of Object.entries(placements)) {
    if ('peg' in placement) continue;
    const { length } = placement.position;
    if (size === undefined) [size, source] = [length, field];
    if (length !== size) {
      throw new PuzzleError(
        field,
        `The sizes disagree: ${field} has ${plural(length, 'disk')}, but ${source} says ${size}. Give every position the same number of disks.`,
      );
    }
  }

  if (size === undefined) {
    throw new PuzzleError(
      'disks',
      'Say how many disks there are, such as disks=3, or spell out a whole position, such as to=CCC.',
    );
  }
  if (!Number.isInteger(size) || size < 1 || size > MAX_DISKS) {
    throw new PuzzleError(
      source,
      `A puzzle has 1 to ${formatCount(MAX_DISKS)} disks, but ${source} says ${quote(size)}.`,
    );
  }
  return size;
}

function spellOut(placement: ParsedPlacement, disks: number): Position {
  return 'peg' in placement ? tower(placement.peg, disks) : placement.position;
}
