import { DIGITS } from './count.js';
import { option, worded, type Message } from './message.js';
import { ALL_PEGS, isPeg, pegIndex, type Peg } from './peg.js';
import type { Position, Stacks } from './position.js';
import { badValue, PuzzleError } from './puzzle-error.js';
import { CLASSIC, MAX_PEGS, MIN_PEGS, type Rules } from './rules.js';
import { listed, plural, quote } from './wording.js';

/** Where the disks stand: a peg, a position, or stacks (also as JSON text). */
export type Placement = string | Partial<Stacks> | number[][];

/** A peg alone stands for a tower of any size. */
export type ParsedPlacement = { peg: Peg } | { position: Position };

const STACKS_EXAMPLE = '{"A":[4,3],"B":[2],"C":[1]}';

export function parsePlacement(
  field: string,
  placement: Placement,
  rules: Rules = CLASSIC,
): ParsedPlacement {
  const { pegs } = rules;
  if (placement && typeof placement === 'object') {
    return { position: fromStacks(field, placement, rules) };
  }
  if (isPeg(placement, pegs)) return { peg: placement };
  if (/^\s*[[{]/.test(placement)) {
    return { position: fromStacks(field, parseJson(field, placement), rules) };
  }
  if (DIGITS.test(placement)) {
    throw new PuzzleError(
      field,
      worded`Pegs are ${listed(pegs)}, not numbers: ${option(field)} is ${quote(placement)}. Give a letter, such as C.`,
    );
  }
  if (!/^[a-h]+$/i.test(placement)) {
    throw badValue(
      field,
      `a peg (${listed(pegs, 'or')}), a position with one peg letter per disk, largest first (AABC), or stacks as JSON`,
      placement,
    );
  }
  const letters = placement.toUpperCase();
  const last = ALL_PEGS.findLast((peg) => letters.includes(peg)) ?? 'A';
  if (!isPeg(last, pegs)) throw noSuchPeg(field, last, rules);
  return letters === last ? { peg: last } : { position: letters };
}

function noSuchPeg(field: string, name: string, rules: Rules): PuzzleError {
  const advice = isPeg(name, ALL_PEGS)
    ? worded` To have that peg, use ${option('pegs', pegIndex(name) + 1)}.`
    : '';
  return new PuzzleError(
    field,
    worded`Pegs are ${listed(rules.pegs)}: ${option(field)} names a peg ${quote(name)}.${advice}`,
  );
}

function parseJson(field: string, text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch {
    throw new PuzzleError(
      field,
      worded`${option(field)} is not valid JSON. Write stacks as ${STACKS_EXAMPLE}.`,
    );
  }
}

function fromStacks(field: string, input: object, rules: Rules): Position {
  const refuse = (cause: string): PuzzleError =>
    new PuzzleError(field, worded`In ${option(field)}, ${cause}.`);
  const pegs = new Map<number, Peg>();

  for (const [peg, stack] of stacksByPeg(field, input, rules)) {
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

function stacksByPeg(field: string, input: object, rules: Rules): Map<Peg, unknown[]> {
  const { pegs } = rules;
  const misshapen = (advice: Message = ''): PuzzleError => {
    const lists = `[[4,3],[2],[1]${',[]'.repeat(pegs.length - MIN_PEGS)}]`;
    return new PuzzleError(
      field,
      worded`${option(field)} must hold one list of disks per peg: ${STACKS_EXAMPLE} or ${lists}.${advice}`,
    );
  };
  const isList = Array.isArray(input);
  if (isList && input.length !== pegs.length) {
    const { length } = input;
    const couldFit = length >= MIN_PEGS && length <= MAX_PEGS && input.every(Array.isArray);
    throw misshapen(couldFit ? worded` For ${length} pegs, use ${option('pegs', length)}.` : '');
  }

  const stacks = new Map<Peg, unknown[]>();
  for (const [key, stack] of Object.entries(input)) {
    const peg = (isList && pegs[Number(key)]) || key.toUpperCase();
    if (!isPeg(peg, pegs)) throw noSuchPeg(field, peg, rules);
    if (stacks.has(peg) || !Array.isArray(stack)) throw misshapen();
    stacks.set(peg, stack);
  }
  return stacks;
}
