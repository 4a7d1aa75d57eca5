// Each of the reader's thresholds, from both sides.
import { expect, test } from 'vitest';
import { verify } from './support.js';

const PROSE = [
  'Please wait.',
  'Thinking hard now about it.',
  'Here we go, then, at last.',
  'Good luck',
];
const verdictOf = (...lines) => verify(lines.flat().join('\n')).verdict ?? 'refused';

test.each([
  [1, 'unfinished'],
  [2, 'refused'],
])('a failing list, %i lines below its "Final answer", is %s', (gap, verdict) => {
  const above = ['Our job is A -> C', 'Final answer:', ...PROSE.slice(0, gap)];
  expect(verdictOf(above, 'A -> B', 'A -> C')).toBe(verdict);
});

test.each([
  [2, 'unfinished'],
  [3, 'refused'],
])('a title with %i rows of marks is %s', (rows, verdict) => {
  expect(verdictOf('Towers of Hanoi', ['=====', '-----', '*****'].slice(0, rows))).toBe(verdict);
});

test.each([
  [6, 'refused'],
  [7, 'unfinished'],
])('two lines that differ in %i words are %s', (count, verdict) => {
  const same = 'we have seen many fine trees along that old road near home'.split(' ');
  const lines = ['red tin oak ash elm fir yew', 'tan zinc box bay fig gum nut'].map((words) =>
    [...same, ...words.split(' ').slice(0, count)].join(' '),
  );
  expect(verdictOf(lines)).toBe(verdict);
});

test.each([
  [2, 'optimal'],
  [3, 'refused'],
])('a first move after a prompt, %i lines above the rest, is %s', (gap, verdict) => {
  const above = ['Number of disks A -> B', ...PROSE.slice(0, gap)];
  expect(verdictOf(above, 'A -> C', 'B -> C')).toBe(verdict);
});
