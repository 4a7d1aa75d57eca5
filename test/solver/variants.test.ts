import { hash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomPuzzle, solve } from '../../src/index.js';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { solveNow } from '../../src/solver/solution.js';
import {
  allPositions,
  anyOffset,
  anyRestrictedPuzzle,
  anyWiderPuzzle,
  distancesTo,
  legalMoves,
  play,
  playAll,
  RULE_SETS,
  terse,
} from '../support/oracle.js';

const REACH = [
  [4, 10],
  [5, 8],
  [6, 7],
  [7, 7],
  [8, 6],
];

const lengths = (count, options) =>
  Array.from({ length: count }, (_, index) => solve({ disks: index + 1, ...options }).totalMoves);
const listOf = (options) => terse([...solve(options).moves()]);

/** The starts from which the solver misses the goal, or takes another length than the search. */
function wrongStarts(to, variant) {
  return [...distancesTo(to, variant)].filter(([from, distance]) => {
    const solution = solveNow({ disks: to.length, from, to, ...variant });
    const moves = solution.moves(0n, 1000);
    const isShortest = solution.totalMoves === BigInt(distance) && moves.length === distance;
    return !isShortest || playAll(from, moves, variant) !== to;
  });
}

describe('against breadth-first search', () => {
  test('exactly the 18 connected sets of moves are accepted', () => {
    const sets = Array.from({ length: 64 }, (_, bits) =>
      ['AB', 'AC', 'BA', 'BC', 'CA', 'CB'].filter((_, index) => bits & (1 << index)).join(),
    );
    for (const rules of sets.filter((each) => !RULE_SETS.includes(each))) {
      expect(() => resolvePuzzle({ disks: 1, rules })).toThrow(/no disk can get|rules must be/);
    }
    expect(RULE_SETS).toHaveLength(18);
  });

  test.each(RULE_SETS)('every pair of positions of up to 4 disks under %s', (rules) => {
    const goals = [1, 2, 3, 4].flatMap((disks) => allPositions(disks));
    expect(goals.flatMap((to) => wrongStarts(to, { rules }))).toEqual([]);
  });

  test.each([
    [4, 'DDDDDD'],
    [5, 'BBBBB'],
    [6, 'AAAA'],
    [7, 'GGGG'],
    [8, 'EEEE'],
  ])('every start on %i pegs, to %s', (pegs, to) => {
    expect(wrongStarts(to, { pegs })).toEqual([]);
  });

  test.each([{ rules: 'AB,BA,BC,CA' }, { rules: 'cyclic' }, { pegs: 4 }, { pegs: 5 }])(
    'hints come closer, and keep to the solution when on it: %j',
    (variant) => {
      const solution = solve({ disks: 4, to: 'B', ...variant });
      const distances = distancesTo('BBBB', variant);
      const moves = [...solution.moves()];
      const route = moves.reduce((seen, move) => [...seen, play(seen.at(-1), move)], ['AAAA']);
      for (const [position, distance] of distances) {
        const { move, remaining, offset } = solution.hint(position);
        const index = route.indexOf(position);
        expect([remaining, offset]).toEqual([BigInt(distance), index < 0 ? null : BigInt(index)]);
        if (index >= 0) expect(move).toEqual(moves[index] ?? null);
        else expect(distances.get(playAll(position, [move], variant))).toBe(distance - 1);
      }
    },
  );
});

describe('known values', () => {
  test.each([
    [{ pegs: 4 }, [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]], // OEIS A007664
    [{ pegs: 5 }, [1, 3, 5, 7, 11, 15, 19, 23, 27, 31]], // OEIS A007665
    [{ rules: 'cyclic', to: 'B' }, [1, 5, 15, 43, 119, 327, 895]],
    [{ rules: 'cyclic' }, [2, 7, 21, 59, 163, 447, 1223]],
    [{ rules: 'adjacent', to: 'B' }, [1, 4, 13, 40, 121, 364, 1093]],
    [{ rules: 'adjacent' }, [2, 8, 26, 80, 242, 728, 2186]],
  ])('%j', (options, expected) => {
    expect(lengths(expected.length, options)).toEqual(expected.map(BigInt));
  });

  test.each([
    [{ pegs: 4, disks: 15 }, 129n],
    [{ pegs: 4, disks: 64 }, 18433n],
    [{ pegs: 4, disks: 1024 }, 1354598325420033n],
    [{ pegs: 8, disks: 1024 }, 52993n],
    [{ rules: 'adjacent', disks: 1024 }, 3n ** 1024n - 1n],
    // Moving disk 3 directly takes 12.
    [{ rules: 'AB,BA,BC,CA', from: 'AABAA', to: 'A' }, 10n],
  ])('%j', (options, length) => {
    expect(solve(options).totalMoves).toBe(length);
  });

  test('Frame–Stewart parks the fewest disks that trying every split finds best', () => {
    let fewer = Array.from({ length: 101 }, (_, disks) => 2 ** disks - 1);
    for (const [pegs] of REACH) {
      const best = [0, 1];
      for (let disks = 2; disks <= 100; disks++) {
        const costs = best.map((length, parked) => 2 * length + fewer[disks - parked]).slice(1);
        best.push(Math.min(...costs));
        const solution = solve({ disks, pegs });
        expect([solution.totalMoves, solution.explain(0).calls[0].parked]).toEqual([
          BigInt(best[disks]),
          costs.indexOf(best[disks]) + 1,
        ]);
      }
      fewer = best;
    }
  });
});

describe.each(REACH)("the search's reach on %i pegs is %i disks", (pegs, reach) => {
  const scattered = `${'A'.repeat(reach - 1)}B`;

  test('larger disks on the goal peg do not count', () => {
    const from = scattered.padStart(1024, 'C');
    const moves = [...solve({ from, to: 'C', pegs }).moves()];
    expect(playAll(from, moves, { pegs })).toBe('C'.repeat(1024));
    expect(moves).toEqual([...solve({ from: scattered, to: 'C', pegs }).moves()]);
  });
});

test('at any offset, the moves join the positions, and the explanation names the next', () => {
  const sizes = fc.oneof(fc.integer({ min: 1, max: 14 }), fc.constantFrom(33, 54, 64, 1024));
  const cases = fc
    .oneof(anyRestrictedPuzzle(sizes), anyWiderPuzzle(sizes))
    .filter((puzzle) => solveNow(puzzle).algorithm !== 'closed-form')
    .chain((puzzle) =>
      fc.tuple(fc.constant(puzzle), anyOffset(solveNow(puzzle).totalMoves), fc.nat(90)),
    );
  fc.assert(
    fc.property(cases, ([puzzle, offset, count]) => {
      const solution = solveNow(puzzle);
      const moves = solution.moves(offset, count);
      const end = offset + BigInt(moves.length);
      const position = solution.positionAt(offset);
      expect(moves.length === count || end === solution.totalMoves).toBe(true);
      expect(playAll(position, moves, puzzle)).toBe(solution.positionAt(end));
      expect(solution.positionAt(solution.totalMoves)).toBe(puzzle.to);
      if (puzzle.rules) {
        const rest = solveNow({ ...puzzle, from: position });
        expect(rest.totalMoves).toBe(solution.totalMoves - offset);
      }
      const call = solution.explain(offset)?.calls.at(-1);
      const move = solution.moveAt(offset);
      expect([call?.largest ?? call?.disks, call?.phase]).toEqual([
        move?.disk,
        move ? 'moving' : undefined,
      ]);
    }),
    { numRuns: 400 },
  );
});

describe('explanations', () => {
  test('restricted rules show the open calls, and which go by way of the spare peg', () => {
    expect(solve({ disks: 2, rules: 'cyclic' }).explain(3).calls).toEqual([
      { disks: 2, from: 'A', to: 'C', spare: 'B', phase: 'clearing', detour: true },
      { disks: 1, from: 'C', to: 'A', spare: 'B', phase: 'moving', detour: false },
    ]);
  });

  test('and do so from a scattered start', () => {
    expect(solve({ from: 'AABAA', to: 'A', rules: 'AB,BA,BC,CA' }).explain(0).calls).toEqual([
      { disks: 3, from: 'B', to: 'A', spare: 'C', phase: 'moving', detour: true },
    ]);
  });

  test("Frame–Stewart shows each call's disks and free pegs", () => {
    expect(solve({ disks: 3, pegs: 4 }).explain(1).calls).toEqual([
      {
        disks: 3,
        smallest: 1,
        largest: 3,
        from: 'A',
        to: 'D',
        free: ['B', 'C'],
        parked: 1,
        phase: 'carrying',
      },
      {
        disks: 2,
        smallest: 2,
        largest: 3,
        from: 'A',
        to: 'D',
        free: ['C'],
        parked: 1,
        phase: 'parking',
      },
      {
        disks: 1,
        smallest: 2,
        largest: 2,
        from: 'A',
        to: 'C',
        free: ['D'],
        parked: 0,
        phase: 'moving',
      },
    ]);
  });

  test('the search shows each legal move, and the distance that it leaves', () => {
    const distances = distancesTo('DDD', { pegs: 4 });
    expect(solve({ from: 'ADB', pegs: 4 }).explain(0)).toEqual({
      algorithm: 'search',
      distance: distances.get('ADB'),
      moves: legalMoves('ADB', { pegs: 4 }).map((move) => ({
        ...move,
        distance: distances.get(play('ADB', move)),
      })),
    });
  });
});

// Users store offsets and seeds: a change to these breaks what they stored.
describe('ties and seeds never change', () => {
  const digest = (puzzles) => hash('sha1', puzzles.map(listOf).join('\n'));

  test('under restricted rules, the direct way wins a tie', () => {
    expect(listOf({ from: 'AB', to: 'BA', rules: 'AB,AC,BA,BC,CA' })).toBe('1BC 2AB 1CA');
    const positions = allPositions(3);
    const puzzles = RULE_SETS.flatMap((rules) =>
      positions.flatMap((from) => positions.map((to) => ({ from, to, rules }))),
    );
    expect(digest(puzzles)).toMatchInlineSnapshot(`"7a8aa3d7ec2f757b9a5c510111ec343355a8391d"`);
  });

  test('Frame–Stewart parks on the first free peg', () => {
    expect(listOf({ disks: 3, pegs: 4, to: 'C' })).toBe('1AB 2AD 3AC 2DC 1BC');
    const puzzles = REACH.map(([pegs]) => ({ disks: 40, pegs, from: 'C', to: 'A' }));
    expect(digest(puzzles)).toMatchInlineSnapshot(`"88d7e4b7a80755199285f24adddc175b0a7c65b6"`);
  });

  test('the search takes the first move that comes closer, by its pegs', () => {
    const distances = distancesTo('CCCC', { pegs: 5 });
    for (const [from, distance] of distances) {
      if (new Set(from).size === 1) continue;
      const isCloser = (move) => distances.get(play(from, move)) < distance;
      expect(solve({ from, to: 'C', pegs: 5 }).moveAt(0)).toEqual(
        legalMoves(from, { pegs: 5 }).find(isCloser),
      );
    }
  });

  test('a seed gives the same start', () => {
    const draws = [
      { disks: 10, pegs: 4 },
      { disks: 6, pegs: 8 },
      { disks: 12, rules: 'cyclic' },
    ];
    expect(draws.map((input) => randomPuzzle({ ...input, seed: 7 }).puzzle.from))
      .toMatchInlineSnapshot(`
      [
        "DABCDDDDAB",
        "HEBGDD",
        "CACBABABCBCA",
      ]
    `);
  });
});
