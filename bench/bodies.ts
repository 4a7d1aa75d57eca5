// Bodies of a megabyte or two for 20 disks, from the usual to the costliest that is known.
import { Board } from '../src/puzzle/board.js';
import { formatMove, type Move } from '../src/puzzle/move.js';
import { solve } from '../src/index.js';

interface Body {
  readonly write: () => string;
  readonly verdict: string;
}

const BYTES = 1_500_000;

function fill(next: (index: number) => string): string {
  let text = '';
  for (let index = 0; text.length < BYTES; index++) text += next(index);
  return text;
}

function listed(write: (move: Move, number: number, stacks: () => string) => string): Body {
  function writeAll(): string {
    const moves = solve({ disks: 20 }).moves();
    const board = new Board('A'.repeat(20));
    return fill((index) => {
      const move = moves.next().value as Move;
      board.apply(move);
      return write(move, index + 1, () => JSON.stringify(Object.values(board.stacks)));
    });
  }
  return { write: writeAll, verdict: 'unfinished' };
}

function repeated(next: (index: number) => string, verdict: string): Body {
  return { write: () => fill(next), verdict };
}

/** Spreads the indexes out, so that no line is like a recent one. */
function scramble(index: number, range: number): number {
  return ((index * 7919) % 10_007) % range;
}

export const BODIES: Record<string, Body> = {
  Sentences: listed((move) => `${formatMove(move)}\n`),
  'Numbered sentences': listed((move, number) => `${number}. ${formatMove(move)}\n`),
  'Indented JSON objects': listed((move) => `${JSON.stringify(move, null, 2)}\n`),
  'Pairs, one a line': listed(({ from, to }) => `${from}${to}\n`),
  'Pairs, on one line': listed(({ from, to }) => `${from}${to} `),
  'Moves and boards': listed((move, _, stacks) => `${formatMove(move)}\n${stacks()}\n`),
  Positions: listed((_move, _number, stacks) => `${stacks()}\n`),
  Prose: repeated(
    (index) =>
      `So disk ${index % 20} may go to C, or after ${scramble(index, 99)} turns it may not.\n`,
    'unreadable',
  ),
  'Empty lines': repeated((index) => (index ? '\n' : 'AB\nAC\n'), 'unfinished'),
  'Short lines, all different': repeated(
    (index) => `${scramble(index, 99)} ${'xyzuvw'.charAt(index % 6)}o\n`,
    'unreadable',
  ),
  'Endless named drafts': repeated(() => 'Or moves = [[1, "A", "B"]]. ', 'unfinished'),
  'Endless one-line drafts': repeated(() => 'A->B\nA->C\nB->C\nA->B\nNo.\n', 'unreadable'),
};
