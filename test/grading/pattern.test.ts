import { expect, onTestFinished, test, vi } from 'vitest';
import { textbook } from '../support/oracle.js';
import { verify } from './support.js';
import { RIGHT, TO_B, write } from './writing.js';

const grade = (body, pattern, options = {}) => verify(body, { disks: 3, pattern, ...options });

test.each([
  ['any case and width of spaces', write('HOOP  $D :\t$F>$T'), 'hoop {disk} : {from} > {to}'],
  [
    'signs that an expression would obey',
    write('($D) [$F]+.*\\$T?'),
    '({disk}) [{from}]+.*\\{to}?',
  ],
  ['spaces around punctuation', write('$D : $F -> $T'), '{disk}:{from}->{to}'],
  ['any word or number', write('#$N north $F $T'), '#{} {} {from} {to}'],
  ['no spaces', write('第$N步把$D号从$F移至$T'), '第{}步把{disk}号从{from}移至{to}'],
  ['no line ends', write('Go $F to $T').replaceAll('\n', ''), 'go {from} to {to}'],
  ['a prompt that runs into a peg', `Enter the size${write('$F $T')}`, '{from} {to}'],
  ['a title in its words', `Welcome to Hanoi\n${write('$F to $T')}3 to go`, '{from} to {to}'],
  ['letters that touch', `Hanoi\n${write('$F$T')}`, '{from}{to}'],
  ['only the disk and where it goes', write('$D@$T'), '{disk}@{to}'],
  ['names that are known', write('$F>$T', RIGHT, ['src', 'aux', 'dest']), '{from}>{to}'],
  ['reasoning', `<think>A>B</think>${write('$F>$T')}`, '{from}>{to}'],
  ['prose between the moves', write('$F>$T\nFinal answer: not yet, so again'), '{from}>{to}'],
])('a pattern reads %s', (_name, body, pattern) => {
  expect(grade(body, pattern).verdict).toBe('optimal');
});

test('all the matches are one list, and a fault is a verdict', () => {
  const body = `${write('$F>$T')}No, again:\n${write('$F>$T')}`;
  expect(grade(body, '{from}>{to}')).toMatchObject({
    fault: { index: 7 },
    read: { skippedLines: 1 },
  });
  expect(grade(write('$T<$F', TO_B), '{to}<{from}').position).toBe('BBB');
  expect(grade(write('$F>$T'), '{to}>{from}').feedback.cause.name).toBe('reversed');
  expect(grade('A>D', '{from}>{to}').fault.reason).toBe('no-such-peg');
});

test.each([
  [['red', 'green', 'dark blue'], 'red,green,dark blue'],
  [['left', 'bottom', 'right'], 'left,bottom,right'],
])('names such as %j need pegNames', (names, pegNames) => {
  const body = write('[$F|$T]', RIGHT, names);
  expect(grade(body, '[{from}|{to}]').code).toBe('unreadable-moves');
  expect(grade(body, '[{from}|{to}]', { pegNames }).verdict).toBe('optimal');
});

test('a refusal lists the names that are not known', () => {
  expect(grade(write('$F>$T', RIGHT, ['red', 'green', 'blue']), '{from}>{to}')).toMatchObject({
    option: 'pegNames',
    detail: expect.stringContaining('"red", "blue", "green"'),
  });
});

test('one long line is read the same wherever it is cut', () => {
  const body = write('hoop $D: $F>$T', textbook(12)).replaceAll('\n', ' ');
  for (const sizes of [[Infinity], [1000, 7]]) {
    expect(verify(body, { disks: 12, pattern: '{disk}: {from}>{to}' }, sizes).verdict).toBe(
      'optimal',
    );
  }
});

test.each(['', 'A->B\nA->C'])('%j is refused, since the pattern never matches', (body) => {
  expect(grade(body, '{from} to {to}')).toMatchObject({
    code: 'unreadable-moves',
    option: 'pattern',
  });
});

test.each([
  '',
  '{to}',
  '{from} {disk}',
  '{from} {to} {to}',
  '{from}\n{to}',
  `{from}${'x'.repeat(191)}{to}`,
])('a pattern cannot be %j', (pattern) => {
  expect(grade('A->C', pattern)).toMatchObject({ errors: [{ field: 'pattern' }] });
});

test.each([
  ['→\n→\n', { pattern: '{}{}{}{}{}{}{from}{to}' }],
  ['1xx1A1C →\n2yy2A2B →\n3xx3C3B →\n4yy4A4C →\n5xx5B5A →\n6yy6B6C →\n7xx7A7C →\n', {}],
  [
    `${`${'b'.repeat(31)}a`.repeat(255)}→\n`.repeat(7),
    { pattern: `${'{}a'.repeat(63)}{from}-{to}` },
  ],
  ['甲->C++, 甲->1 1\n甲: [3]', { pegNames: '甲,1 1,C++' }],
])('no regular expression is built from a body or its options (%#)', (body, options) => {
  const built = vi.fn((target, parts) => new target(...parts));
  vi.stubGlobal('RegExp', new Proxy(RegExp, { construct: built, apply: built }));
  onTestFinished(() => void vi.unstubAllGlobals());
  verify(body, { disks: 3, ...options });
  expect(built).not.toHaveBeenCalled();
});

test('names of any script are told apart in a line of several moves', () => {
  const body = write('$F->$T', RIGHT, ['甲', 'Сеть', 'C++']).replaceAll('\n', ', ');
  expect(verify(body, { disks: 3, pegNames: '甲,сеть,c++' }).verdict).toBe('optimal');
});
