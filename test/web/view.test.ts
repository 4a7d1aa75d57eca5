import { describe, expect, it } from 'vitest';
import { withDisks, withEnd, withPegs } from '../../src/web/model/editing.js';
import { formatView, parseView } from '../../src/web/model/view.js';

describe('a link', () => {
  it("has the stream's defaults", () => {
    expect(parseView('?disks=3')).toEqual({
      view: {
        puzzle: { disks: 3, from: 'AAA', to: 'CCC' },
        algorithm: 'closed-form',
        offset: 0n,
        rate: 1,
        paused: false,
      },
      mode: 'watch',
      isEmbedded: false,
      tab: 'own',
      options: {},
      problems: [],
    });
  });

  it.each([
    '?disks=64&from=B&to=A&algorithm=propagation&offset=18446744073709551615&rate=max&paused=true',
    '?disks=3&from=ABB&to=BAA&algorithm=iterative&offset=2&rate=0.01&paused=false',
    '?disks=3&pegs=8&from=ABG&to=H&algorithm=search&offset=2&rate=1&paused=false',
    '?disks=3&rules=cyclic&from=A&to=B&algorithm=recursive&offset=2&rate=1&paused=false',
    '?disks=64&from=A&to=C&algorithm=closed-form&offset=0&rate=1&paused=false&startAt=1883-01-01T00:00:00.000Z',
    '?disks=3&from=A&to=C&algorithm=closed-form&offset=0&rate=1&paused=false&startAt=1970-01-01T00:00:00.000Z',
  ])('%s is written as it was read', (search) => {
    expect(formatView(parseView(search).view)).toBe(search);
  });

  it('takes its size from a position, and ignores tracking parameters', () => {
    const { view, problems } = parseView('?from=b&to=[[2],[1],[]]&utm_source=class');
    expect([view.puzzle, problems]).toEqual([{ disks: 2, from: 'BB', to: 'AB' }, []]);
  });

  it.each([
    'disk=8',
    'disks=0',
    'disks=65',
    'disks=0x10',
    'disks=',
    'from=D',
    'pegs=9',
    'rules=AB',
    'algorithm=search',
    `from=${'A'.repeat(65)}`,
    'to=[',
    'algorithm=magic',
    'offset=-1',
    'offset=1e3',
    'rate=0',
    'rate=1000001',
    'paused=yes',
    'mode=edit',
    'embed=1',
    'map=1',
    'startAt=noon',
    'firstPeg=2',
    'extract=on',
  ])('with %s names the parameter and uses its default', (query) => {
    const { view, problems } = parseView(`?${query}`);
    expect(view).toEqual(parseView('?disks=4').view);
    expect(problems).toEqual([expect.stringContaining(query.split('=')[0])]);
  });

  it('with a list is one to check, even with a full stop after it', () => {
    expect(parseView('?disks=3&firstPeg=1&pegNames=x,y,z&extract=true#list=a-_Z).')).toMatchObject({
      view: { paused: true },
      mode: 'check',
      options: { firstPeg: 1, pegNames: 'x,y,z', extract: true },
      list: 'a-_Z',
      problems: [],
    });
  });

  it.each(['paused=true', 'rate=max', 'mode=play'])('with %s can have no startAt', (query) => {
    const { view, problems } = parseView(`?${query}&startAt=0`);
    expect(view).toEqual(parseView(`?${query}`).view);
    expect(problems).toEqual([expect.stringContaining('startAt')]);
  });

  it('keeps the good values beside a bad one', () => {
    const { view, problems } = parseView('?disks=3&from=AB&to=B&rate=7');
    expect(view).toMatchObject({ puzzle: { from: 'AAA', to: 'BBB' }, rate: 7 });
    expect(problems).toEqual([expect.stringContaining('sizes disagree')]);
  });
});

describe('editing a puzzle', () => {
  const puzzle = { disks: 3, from: 'BAC', to: 'CCC' };

  it('adds and drops the largest disks', () => {
    expect(withDisks(puzzle, 5)).toEqual({ disks: 5, from: 'BBBAC', to: 'CCCCC' });
    expect(withDisks(puzzle, 2)).toEqual({ disks: 2, from: 'AC', to: 'CC' });
  });

  it('keeps its variant', () => {
    const cyclic = { ...puzzle, rules: 'cyclic' };
    expect([withDisks(cyclic, 5).rules, withEnd(cyclic, 'to', 'B').rules]).toEqual([
      'cyclic',
      'cyclic',
    ]);
  });

  it('moves the goal, and the disks of a lost peg, when the pegs change', () => {
    expect(withPegs(puzzle, 4)).toEqual({ disks: 3, pegs: 4, from: 'BAC', to: 'DDD' });
    expect(withPegs({ disks: 3, pegs: 4, from: 'DBC', to: 'DDD' }, 3)).toEqual({
      disks: 3,
      from: 'ABC',
      to: 'CCC',
    });
  });

  it('keeps named rules when the pegs change, but not a list of moves', () => {
    const rulesAfter = (rules) => withPegs({ ...puzzle, rules }, 5).rules;
    expect([rulesAfter('cyclic'), rulesAfter('AB,BA,BC,CA')]).toEqual(['cyclic', undefined]);
  });

  it('keeps the size for a peg, and follows that of a position', () => {
    expect(withEnd(puzzle, 'to', 'a')).toEqual({ disks: 3, from: 'BAC', to: 'AAA' });
    expect(withEnd(puzzle, 'from', 'AB')).toEqual({ disks: 2, from: 'AB', to: 'CC' });
  });
});
