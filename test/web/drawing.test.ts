import { describe, expect, it } from 'vitest';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { Solution } from '../../src/solver/solution.js';
import { callTree } from '../../src/web/model/call-tree.js';
import {
  above,
  displaced,
  pegAt,
  pegHeight,
  route,
  spotsOf,
  thickness,
} from '../../src/web/model/geometry.js';

describe('the board', () => {
  it('has room for a tower on its peg and a disk above it, at every size', () => {
    for (let disks = 1; disks <= 64; disks++) {
      expect(disks * thickness(disks)).toBeLessThan(pegHeight(disks));
      expect(above('A', disks).y + thickness(disks)).toBeLessThanOrEqual(100);
    }
  });

  it('stacks each disk on its peg, and sees which have moved', () => {
    const spots = spotsOf('ACA');
    expect(spots.map(({ x, y }) => [pegAt(x), y / thickness(3)])).toEqual([
      ['A', 1],
      ['C', 0],
      ['A', 0],
    ]);
    expect(displaced(spots, spotsOf('ACB'))).toEqual([0]);
  });

  it('carries a disk over the pegs', () => {
    const [[from], [to]] = [spotsOf('AAA'), spotsOf('AAC')];
    expect(route(from, to, 3)).toMatchObject([
      { ...from, progress: 0 },
      above('A', 3),
      above('C', 3),
      { ...to, progress: 1 },
    ]);
  });
});

describe('the call tree', () => {
  const inOrder = ({ children: [left, right], ...node }) =>
    left ? [...inOrder(left), node, ...inOrder(right)] : [node];
  const solve = (disks) => new Solution(resolvePuzzle({ disks }), 'recursive');

  it('reads, left to right, as the solution', () => {
    const solution = solve(4);
    const nodes = inOrder(callTree(solution.explain(0n).calls));
    expect(nodes.map(({ call: { disks, from, to } }) => ({ disk: disks, from, to }))).toEqual(
      solution.moves(0n, 15),
    );
  });

  it('marks the call that moves, with the finished before it and the pending after', () => {
    const solution = solve(7);
    for (let offset = 0n; offset < solution.totalMoves; offset++) {
      const nodes = inOrder(callTree(solution.explain(offset).calls));
      const { disk, from, to } = solution.moveAt(offset);
      expect(nodes.map(({ status }) => status).join(' ')).toMatch(
        /^((done|open) )*current( (pending|open))*$/,
      );
      expect(nodes.find(({ status }) => status === 'current').call).toMatchObject({
        disks: disk,
        from,
        to,
      });
    }
  });
});
