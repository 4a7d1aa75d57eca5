import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawFrame } from '../../src/cli/watch/frame.js';
import { Board } from '../../src/puzzle/board.js';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { rulesOf } from '../../src/puzzle/rules.js';
import { solveNow } from '../../src/solver/solution.js';
import { anyPuzzle } from '../support/oracle.js';

/** What a player holds once it has made the move at `offset`, at time 0. */
function playerAt({ algorithm, ...input }, offset = 0n) {
  const solution = solveNow(resolvePuzzle(input), algorithm);
  const { puzzle, totalMoves } = solution;
  const [move, boardOffset] = [solution.moveAt(offset), offset + 1n];
  return {
    puzzle,
    algorithm: solution.algorithm,
    board: new Board(solution.positionAt(boardOffset), rulesOf(puzzle)),
    boardOffset,
    totalMoves,
    remaining: totalMoves - boardOffset,
    isProvenShortest: solution.provenShortest ?? true,
    rate: 2,
    lastMove: { move, at: 0 },
    explained: { move: { ...move, number: boardOffset }, explanation: solution.explain(offset) },
  };
}

const draw = (player, columns, rows, now = 1000) =>
  `\n${drawFrame(player, { columns, rows }, now).join('\n')}\n`;

test('it shows the towers, marks the goal, and explains the move below', () => {
  expect(draw(playerAt({ disks: 3, algorithm: 'recursive' }), 80, 24)).toMatchInlineSnapshot(`
    "
    3 disks to C (recursive)

        ||        ||        ||
        ||        ||        ||
      ==2===      ||        ||
     ===3====     ||       =1==
    ──────────────────────────────
        A         B         C
                            ^^
    1 of 7 moves
    Playing, 2 moves a second · Move disk 1 from A to C
    space pause   → step   ← back   + - speed   r restart   q quit

    Just made: disk 1, A→C (move 1)
    A call moves the smaller disks aside, moves its own, and puts them back.
      disks 1–3 A→C via B: 2 disks aside, to B
      disks 1–2 A→B via C: 1 disk aside, to C
    > disk 1 A→C via B: moves disk 1
    "
  `);
});

test('a low window has the explanation beside the towers', () => {
  expect(draw(playerAt({ disks: 3 }, 5n), 80, 13)).toMatchInlineSnapshot(`
    "
    3 disks to C (closed-form)

        ||        ||        ||       Just made: disk 2, B→C (move 6)
        ||        ||        ||       Count the moves of 3 disks from A to C in
        ||        ||      ==2===     binary. The rightmost 1 names the disk.
       =1==       ||     ===3====      110
    ──────────────────────────────   >  ^ disk 2
        A         B         C
                            ^^
    6 of 7 moves
    Playing, 2 moves a second · Move disk 2 from B to C
    space pause   → step   ← back   + - speed   r restart   q quit
    "
  `);
});

test('it carries a disk across', () => {
  expect(draw(playerAt({ disks: 3 }), 80, 24, 212).split('\n')[2]).toBe(`${' '.repeat(13)}=1==`);
});

test('it lists the pegs when the towers do not fit', () => {
  expect(draw(playerAt({ disks: 3 }), 30, 7)).toMatchInlineSnapshot(`
    "
    3 disks to C (closed-form)
    A    | 3 2
    B    |
    C ^^ | 1
    1 of 7 moves
    Playing, 2 moves a second · M…
    space  → ←  + -  r  q quit
    "
  `);
});

test('a scattered goal is drawn, or written out where it does not fit', () => {
  const player = playerAt({ to: 'BCB' });
  expect(draw(player, 40, 17)).toMatchInlineSnapshot(`
    "
    3 disks to a scattered goal (closed-for…

        ||        ||        ||
        ||        ||        ||
      ==2===      ||        ||
     ===3====    =1==       ||
    ──────────────────────────────
        A         B         C
    Goal
        ||       =1==       ||
        ||     ===3====   ==2===
    ──────────────────────────────
        A         B         C
    1 of 5 moves
    Playing, 2 moves a second · Move disk 1…
    space  → ←  + -  r  q quit
    "
  `);
  expect(draw(player, 40, 12)).toContain('\nGoal  A: empty   B: 3 1   C: 2\n');
});

test.each([
  [
    { algorithm: 'iterative', disks: 3 },
    '  disks 1–3 A→C via B: waits\n  disks 1–2 A→B via C: waits\n> disk 1 A→C via B: top: moves',
  ],
  [
    { algorithm: 'propagation', from: 'CAA' },
    '  disk 3 on C: in place\n  disk 2 A→C: blocked\n> disk 1 A→B: free: moves',
  ],
  [{ rules: 'adjacent', disks: 2 }, /\nAllowed: A→B B→A,C C→B\n.*disks 1–2 A→B→C: 1 disk aside/s],
  [{ pegs: 4, disks: 3 }, /disks 1–3 A→D via BC: parks [\d–]+ on B\n(.*\n)?> disk 1 A→[BC]: moves/],
  [{ pegs: 4, from: 'AB' }, /disk 1 B→A: leaves 3\n(.*: leaves 2\n){2}> disk 2 A→D: leaves 1/],
  [{ algorithm: 'recursive', disks: 64 }, /… \d+ more\n(.* aside, to [BC]\n)+> disk 1 A→B via C/],
  [{ algorithm: 'closed-form', disks: 1024 }, /…0{69}1\n> {71}\^ disk 1\n/],
])('it explains %o', (input, steps) => {
  expect(draw(playerAt(input), 80, 24)).toMatch(steps);
});

test('it always fits its screen', () => {
  const screens = fc.record({
    columns: fc.integer({ min: 1, max: 200 }),
    rows: fc.integer({ min: 1, max: 80 }),
    hasColor: fc.boolean(),
  });
  const disks = fc.constantFrom(1, 5, 12, 64, 1024);
  const scattered = anyPuzzle(disks).filter(({ from, to }) => from !== to);
  const ways = fc.constantFrom({}, { algorithm: 'iterative' }, { rules: 'cyclic' });
  const puzzles = fc.oneof(
    fc.tuple(scattered, ways).map(([puzzle, way]) => ({ ...puzzle, ...way })),
    fc.record({ disks, pegs: fc.integer({ min: 3, max: 8 }) }),
  );
  fc.assert(
    fc.property(puzzles, screens, fc.nat(500), (puzzle, screen, now) => {
      const lines = drawFrame(playerAt(puzzle), screen, now);
      const widths = lines.map((line) => stripVTControlCharacters(line).length);
      expect(lines.length).toBeLessThanOrEqual(screen.rows);
      expect(Math.max(...widths)).toBeLessThanOrEqual(screen.columns);
    }),
    { numRuns: 300 },
  );
});
