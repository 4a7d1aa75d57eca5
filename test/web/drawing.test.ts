import { describe, expect, it } from 'vitest';
import { ALL_PEGS, PEGS } from '../../src/puzzle/peg.js';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { solveNow } from '../../src/solver/solution.js';
import { callTree } from '../../src/web/model/call-tree.js';
import { displaced, Geometry } from '../../src/web/model/geometry.js';
import { runsOf } from '../../src/web/model/runs.js';

describe('the board', () => {
  const layout = new Geometry(3, PEGS);

  it('has room for a tower on its peg and a disk above it, at every size', () => {
    for (let disks = 1; disks <= 64; disks++) {
      const sized = new Geometry(disks, ALL_PEGS);
      expect(disks * sized.thickness).toBeLessThan(sized.pegHeight);
      expect(sized.above('A').y + sized.thickness).toBeLessThanOrEqual(100);
      expect(sized.width(disks)).toBeLessThan(100 / 8);
    }
  });

  it('stacks each disk on its peg, and sees which have moved', () => {
    const spots = layout.spots('ACA');
    expect(spots.map(({ x, y }) => [layout.pegAt(x), y / layout.thickness])).toEqual([
      ['A', 1],
      ['C', 0],
      ['A', 0],
    ]);
    expect(displaced(spots, layout.spots('ACB'))).toEqual([0]);
  });

  it('carries a disk over the pegs', () => {
    const [[from], [to]] = [layout.spots('AAA'), layout.spots('AAC')];
    expect(layout.route(from, to)).toMatchObject([
      { ...from, progress: 0 },
      layout.above('A'),
      layout.above('C'),
      { ...to, progress: 1 },
    ]);
  });

  it('shortens the runs in a stack', () => {
    expect(runsOf([9, 7, 6, 5, 4, 2, 1])).toEqual(['9', '7–4', '2', '1']);
  });
});

describe('the call tree', () => {
  const inOrder = ({ children: [left, right], ...node }) =>
    left ? [...inOrder(left), node, ...inOrder(right)] : [node];
  const solve = (disks) => solveNow(resolvePuzzle({ disks }), 'recursive');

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
