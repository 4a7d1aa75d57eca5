// The library's iterator, against the plainest generator of moves.
import { solve } from '../src/index.js';
import type { Move } from '../src/puzzle/move.js';
import { PEGS, type Peg } from '../src/puzzle/peg.js';
import { figure, median, printTable } from './report.js';

const MOVES = 4_000_000;
const ROUNDS = 5;

function* plainMoves(): Generator<Move> {
  for (let number = 1; ; number++) {
    const from = PEGS[(number & (number - 1)) % 3] as Peg;
    const to = PEGS[((number | (number - 1)) + 1) % 3] as Peg;
    yield { disk: 32 - Math.clz32(number & -number), from, to };
  }
}

function nanosecondsPerMove(open: () => Iterable<Move>): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    let count = 0;
    for (const move of open()) if (move.disk > 0 && ++count === MOVES) break;
    return ((performance.now() - start) * 1e6) / count;
  });
  return median(times);
}

export function libraryMoves(): void {
  const plain = nanosecondsPerMove(plainMoves);
  const rows = Object.entries({
    '24 disks': () => solve({ disks: 24 }).moves(),
    'The middle of 1,024 disks': () => solve({ disks: 1024 }).moves(2n ** 1024n / 3n),
    '1,024 scattered disks': () => solve({ from: 'ABCB'.repeat(256) }).moves(2n ** 1022n / 3n),
    '64 disks, cyclic': () => solve({ disks: 64, rules: 'cyclic' }).moves(),
    '1,024 disks on four pegs': () => solve({ disks: 1024, pegs: 4 }).moves(10n ** 14n),
  }).map(([name, open]) => {
    const ours = nanosecondsPerMove(open);
    return { Puzzle: name, 'moves()': figure(ours), 'Times plain': figure(ours / plain) };
  });
  printTable(`Nanoseconds a move. A plain generator takes ${figure(plain)}.`, rows);
}
