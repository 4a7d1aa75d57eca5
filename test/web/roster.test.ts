import { expect, test } from 'vitest';
import { Roster } from '../../src/web/model/roster.js';

/** Each file's text is the number of the drop that it came in. */
function rosterAfter(...drops) {
  const roster = new Roster([], () => {});
  roster.setPuzzle({ disks: 1, from: 'A', to: 'C' });
  for (const [drop, names] of drops.entries()) {
    roster.add(names.map((fileName) => ({ fileName, text: String(drop) })));
  }
  return roster;
}

const listed = ({ rows }) => rows.map(({ fileName, text }) => `${fileName} ${text}`);

test('a file replaces the rows of its name only when asked, and that can be undone', () => {
  const roster = rosterAfter(['a', 'b'], ['a']);
  expect(listed(roster)).toEqual(['a 0', 'a 1', 'b 0']);
  roster.replaceSameNameRows();
  expect(listed(roster)).toEqual(['a 1', 'b 0']);
  roster.undo();
  expect(listed(roster)).toEqual(['a 0', 'a 1', 'b 0']);
});

test("a file is not the namesake of one in a student's folder", () => {
  const roster = rosterAfter(['ana/out.txt'], ['out.txt']);
  expect([listed(roster), roster.sameNameRows]).toEqual([['ana/out.txt 0', 'out.txt 1'], []]);
});
