import { isPeg, PEGS, type Peg } from './peg.js';
import type { Position, Stacks } from './position.js';
import { PuzzleError } from './puzzle-error.js';
import { plural, quote } from './wording.js';

/** Where the disks stand: a peg, a position, or stacks (also as JSON text). */
export type Placement = string | Partial<Stacks> | number[][];

/** A peg alone stands for a tower of any size. */
export type ParsedPlacement = { peg: Peg } | { position: Position };

const STACKS_EXAMPLE = '{"A":[4,3],"B":[2],"C":[1]} or [[4,3],[2],[1]]';

export function parsePlacement(field: string, placement: Placement): ParsedPlacement {
  if (typeof placement === 'object') return { position: fromStacks(field, placement) };
  if (/^\s*[[{]/.test(placement)) {
    return { position: fromStacks(field, parseJson(field, placement)) };
  }
  if (/^\d+$/.test(placement)) {
    throw new PuzzleError(
      field,
      `Pegs are A, B and C, not numbers: ${field} is ${quote(placement)}. Send a letter, such as C.`,
    );
  }
  if (!/^[abc]+$/i.test(placement)) {
    throw new PuzzleError(
      field,
      `${field} must be a peg (A, B or C), a position with one peg letter per disk, largest first (AABC), or stacks as JSON; got ${quote(placement)}.`,
    );
  }
  const letters = placement.toUpperCase();
  return isPeg(letters) ? { peg: letters } : { position: letters };
}

function parseJson(field: string, text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch {
    throw new PuzzleError(field, `${field} is not valid JSON. Write stacks as ${STACKS_EXAMPLE}.`);
  }
}

function fromStacks(field: string, input: object): Position {
  const refuse = (cause: string): PuzzleError => new PuzzleError(field, `In ${field}, ${cause}.`);
  const pegs = new Map<number, Peg>();

  for (const [peg, stack] of stacksByPeg(field, input)) {
    let below = Infinity;
    for (const disk of stack) {
      if (typeof disk !== 'number' || !Number.isInteger(disk) || disk < 1) {
        throw refuse(`${quote(disk)} is not a disk. Disks are numbers, from 1 for the smallest`);
      }
      if (pegs.has(disk)) throw refuse(`disk ${disk} appears twice. List each disk once`);
      if (disk > below) {
        throw refuse(`disk ${disk} lies on the smaller disk ${below}. List each peg bottom first`);
      }
      pegs.set(disk, peg);
      below = disk;
    }
  }

  if (pegs.size === 0) throw refuse(`there are no disks. Write stacks as ${STACKS_EXAMPLE}`);
  const letters: Peg[] = [];
  for (let disk = 1; disk <= pegs.size; disk++) {
    const peg = pegs.get(disk);
    if (!peg) {
      throw refuse(
        `disk ${disk} is missing. Number ${plural(pegs.size, 'disk')} from 1, with no gap`,
      );
    }
    letters.push(peg);
  }
  return letters.reverse().join('');
}

function stacksByPeg(field: string, input: object): Map<Peg, unknown[]> {
  const misshapen = (): PuzzleError =>
    new PuzzleError(field, `${field} must hold one list of disks per peg: ${STACKS_EXAMPLE}.`);
  const isList = Array.isArray(input);
  if (isList && input.length !== PEGS.length) throw misshapen();

  const stacks = new Map<Peg, unknown[]>();
  for (const [key, stack] of Object.entries(input)) {
    const peg = (isList && PEGS[Number(key)]) || key.toUpperCase();
    if (!isPeg(peg)) {
      throw new PuzzleError(field, `Pegs are A, B and C: ${field} names a peg ${quote(key)}.`);
    }
    if (stacks.has(peg) || !Array.isArray(stack)) throw misshapen();
    stacks.set(peg, stack);
  }
  return stacks;
}
