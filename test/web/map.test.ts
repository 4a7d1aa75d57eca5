import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { CLASSIC } from '../../src/puzzle/rules.js';
import { solveNow } from '../../src/solver/solution.js';
import { allVertices, exitsOf, pointOf, solutionSteps, stepsOf } from '../../src/web/model/map.js';
import { RULE_SETS } from '../support/oracle.js';

describe('the map', () => {
  it('gives each position its own point, one step from its neighbours', () => {
    const vertices = allVertices(4);
    expect(new Set(vertices.map((vertex) => JSON.stringify(pointOf(vertex)))).size).toBe(81);
    for (const vertex of vertices) {
      for (const { to } of exitsOf(vertex, CLASSIC)) {
        const [one, other] = [pointOf(vertex), pointOf(to)];
        const length = Math.hypot(one.x - other.x, ((one.y - other.y) * Math.sqrt(3)) / 2);
        expect(length).toBeCloseTo(1 / 15);
      }
    }
  });

  it('finds the way that the whole solution takes, under any rules', () => {
    const position = (disks) =>
      fc.string({ unit: fc.constantFrom('A', 'B', 'C'), minLength: disks, maxLength: disks });
    const puzzles = fc.integer({ min: 1, max: 8 }).chain((disks) =>
      fc.record({
        disks: fc.constant(disks),
        from: position(disks),
        to: position(disks),
        rules: fc.constantFrom(...RULE_SETS),
      }),
    );
    fc.assert(
      fc.property(puzzles, (input) => {
        const puzzle = resolvePuzzle(input);
        const moves = solveNow(puzzle).moves(0n, 3 ** 8);
        expect(solutionSteps(puzzle)).toEqual(stepsOf(puzzle.from, moves));
      }),
    );
  });
});
