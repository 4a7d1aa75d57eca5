// The prompt for a model. Users compare results across releases, so its text must never change.
import type { Move } from '../puzzle/move.js';
import { toStacks, type Position } from '../puzzle/position.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { CLASSIC, rulesOf, type Rules } from '../puzzle/rules.js';
import { listed } from '../puzzle/wording.js';

export function promptFor(puzzle: Puzzle): string {
  const rules = rulesOf(puzzle);
  const [from, to] = rules.moves[0] as string;
  const disks =
    puzzle.disks === 1
      ? 'There is one disk, numbered 1.'
      : `There are ${puzzle.disks} disks, numbered by size from 1 (the smallest) to ${puzzle.disks} (the largest).`;
  return `Solve this Tower of Hanoi puzzle: get from the start to the goal in as few moves as possible.

There are ${rules.pegs.length} pegs, named ${listed(rules.pegs)}. ${disks}

Rules:
- A move takes one disk, the top one, from a peg and puts it on top of another peg.
- A disk may be put on an empty peg or on a larger disk, but never on a smaller disk.
- ${describeMoves(rules)}

Each peg's disks are listed from bottom to top, so the last is the top one.

Start:
${describePosition(puzzle.from, rules)}

Goal:
${describePosition(puzzle.to, rules)}

You may reason first. End your reply with all the moves, in order and with none left out, as one list in this form:

moves = [[disk, "from peg", "to peg"], ...]

For example, the entry [1, "${from}", "${to}"] would move disk 1 from peg ${from} to peg ${to}.`;
}

/** A solution, in the form that the prompt asks for. */
export function answerOf(moves: readonly Move[]): string {
  return `moves = [${moves.map(({ disk, from, to }) => `[${disk}, "${from}", "${to}"]`).join(', ')}]`;
}

function describeMoves({ name, moves }: Rules): string {
  if (name === CLASSIC.name) return 'A disk may go from any peg to any other.';
  const directions = moves.map(([from, to]) => `from ${from} to ${to}`);
  return `A disk may go only in these directions: ${directions.join(', ')}. Any other move is forbidden.`;
}

function describePosition(position: Position, { pegs }: Rules): string {
  const stacks = toStacks(position, pegs);
  return pegs.map((peg) => `${peg}: [${stacks[peg].join(', ')}]`).join('\n');
}
