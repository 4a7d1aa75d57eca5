import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeMoves } from '../../src/notation/encode.js';
import { GzipCoder } from '../../src/notation/gzip.js';
import { PLAIN_CODER } from '../../src/notation/list-writer.js';
import { CACHE_BYTES, pieceCache } from '../../src/notation/piece-cache.js';
import { LONGEST_PIECE } from '../../src/solver/call-tree.js';
import { solveNow } from '../../src/solver/solution.js';
import { anyOffset, anyPuzzle, anyRestrictedPuzzle, anyWiderPuzzle } from '../support/oracle.js';

const RUN_MOVES = LONGEST_PIECE + 1;

const PLAIN = {
  json: (moves) => JSON.stringify(moves).slice(1, -1),
  ndjson: (moves) => moves.map((move) => `${JSON.stringify(move)}\n`).join(''),
  csv: (moves) => moves.map((move) => `${Object.values(move).join()}\n`).join(''),
  text: (moves) =>
    moves.map(({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}\n`).join(''),
};

function expectPlainBytes(puzzle, format, offset, count) {
  const solution = solveNow(puzzle);
  const cached = Buffer.concat(encodeMoves(solution, format, offset, count)).toString();
  expect(cached).toBe(PLAIN[format](solution.moves(offset, count)));
}

test.each(Object.keys(PLAIN))('the cached bytes equal a plain encoding: %s', (format) => {
  const sizes = fc.oneof(fc.integer({ min: 1, max: 16 }), fc.constantFrom(63, 64, 1024));
  const puzzles = fc.oneof(anyPuzzle(sizes), anyRestrictedPuzzle(sizes), anyWiderPuzzle(sizes));
  const cases = puzzles.chain((puzzle) =>
    fc.tuple(fc.constant(puzzle), anyOffset(solveNow(puzzle).totalMoves), fc.nat(2 * RUN_MOVES)),
  );
  fc.assert(
    fc.property(cases, ([puzzle, offset, count]) =>
      expectPlainBytes(puzzle, format, offset, count),
    ),
  );
});

test('and do so on each side of a block edge', () => {
  const puzzle = { disks: 17, from: 'A'.repeat(17), to: 'C'.repeat(17) };
  const aroundEdge = [
    0,
    1,
    2,
    3,
    RUN_MOVES - 2,
    RUN_MOVES - 1,
    RUN_MOVES,
    RUN_MOVES + 1,
    2 * RUN_MOVES - 1,
  ];
  for (const offset of aroundEdge) {
    for (const count of aroundEdge) expectPlainBytes(puzzle, 'json', BigInt(offset), count);
  }
});

test('the cache keeps to its bound, and no entry holds more memory than it is charged for', () => {
  const solution = solveNow({
    disks: 1024,
    from: 'A'.repeat(1024),
    to: 'D'.repeat(1024),
    pegs: 4,
  });
  let encoded = 0;
  for (let page = 1n; encoded < 3 * CACHE_BYTES; page++) {
    const offset = (page * 987_654_321_987n) % solution.totalMoves;
    for (const coder of [PLAIN_CODER, new GzipCoder()]) {
      for (const piece of solution.pieces(offset, RUN_MOVES)) {
        encoded += coder.piece(piece, 'json').length;
      }
    }
  }
  const held = [...pieceCache.values()]
    .flat()
    .reduce((sum, { kept }) => sum + kept.bytes.buffer.byteLength, 0);
  expect(held).toBeGreaterThan(CACHE_BYTES / 2);
  expect(held).toBeLessThanOrEqual(CACHE_BYTES);
});
