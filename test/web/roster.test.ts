import { expect, test } from 'vitest';
import { Roster } from '../../src/web/model/roster.js';

function namesAfter(...drops) {
  const roster = new Roster(() => {});
  roster.setPuzzle({ disks: 1, from: 'A', to: 'C' });
  for (const [text, names] of drops.entries())
    roster.add(names.map((fileName) => ({ fileName, text: String(text) })));
  return roster.rows.map(({ fileName, text }) => `${fileName} ${text}`);
}

test("a corrected file replaces its row in a folder's class", () => {
  expect(namesAfter(['class/ana.txt', 'class/bo.txt'], ['ana.txt'])).toEqual([
    'class/ana.txt 1',
    'class/bo.txt 0',
  ]);
});

test('a file whose name is in two folders replaces neither', () => {
  expect(namesAfter(['ana/out.txt', 'bo/out.txt'], ['out.txt'])).toEqual([
    'ana/out.txt 0',
    'bo/out.txt 0',
    'out.txt 1',
  ]);
});
