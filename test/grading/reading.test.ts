import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { startGrading } from '../../src/grading/grading.js';
import { solveNow } from '../../src/solver/solution.js';
import { finish } from '../../src/solver/steps.js';
import { textbook } from '../support/oracle.js';
import { OPTIMAL } from './cases/optimal.js';
import { CASES } from './cases/table.js';
import { UNREADABLE } from './cases/unreadable.js';
import { verify } from './support.js';

test.each(OPTIMAL)('optimal: %s', (_name, body, options) => {
  expect(verify(body, options)).toEqual({
    verdict: 'optimal',
    legalMoves: 3,
    position: 'CC',
    remaining: 0n,
    firstWasted: null,
    fault: null,
    read: expect.anything(),
    feedback: expect.objectContaining({ cause: null }),
  });
});

test.each(UNREADABLE)('unreadable: %s', (_name, body, line, legalMoves, detail, options) => {
  const problem = verify(body, Object.assign({ extract: false }, options));
  expect(problem).toMatchObject({
    code: 'unreadable-moves',
    line,
    legalMoves,
    detail: expect.stringContaining(detail),
  });
  expect(problem.detail.length).toBeLessThan(500);
});

test('numbered pegs that do not show their numbering need firstPeg, but not in a draft', () => {
  expect(verify('1 2\n2 1\n')).toMatchObject({
    code: 'invalid-request',
    errors: [{ field: 'firstPeg' }],
  });
  expect(verify('1 2\n1 3\n', { pegs: 4 }).detail).toContain('firstPeg=1 for 1, 2, 3, 4');
  expect(verify('moves = [[1,2]] or moves = [[A,B]]', { extract: true })).toMatchObject({
    legalMoves: 1,
  });
});

test.each(['', 'a,b', 'a,b,c,d', 'a,A,b', 'a,,b', 'a,b\nb,c', `a,b,${'c'.repeat(33)}`])(
  'pegNames cannot be %j',
  (pegNames) => {
    expect(verify('', { pegNames })).toMatchObject({
      code: 'invalid-request',
      errors: [{ field: 'pegNames' }],
    });
  },
);

test('roles follow the puzzle, and need two towers on three pegs', () => {
  const body = 'source -> spare\nsource -> target\nspare -> target';
  expect(verify(body, { from: 'C', to: 'B' }).verdict).toBe('optimal');
  for (const puzzle of [{ from: 'AB' }, { pegs: 4 }]) {
    expect(verify(body, puzzle).detail).toContain('pegNames');
  }
});

test('pairs and numbers follow the number of pegs', () => {
  for (const pegs of [3, 4]) expect(verify('be', { pegs }).legalMoves).toBe(0);
  expect(verify('AB AE be', { pegs: 5 }).verdict).toBe('optimal');
  expect(verify('1 7\n1 8\n7 8', { pegs: 8 }).verdict).toBe('optimal');
  expect(verify('von 0 nach 6\nvon 0 nach 7\nvon 6 nach 7', { pegs: 8 }).verdict).toBe('optimal');
  const sentences = ['112', '213', '314', '234', '124'].map(
    ([disk, from, to], index) => `${index + 1}. Move disk ${disk} from peg ${from} to peg ${to}.`,
  );
  expect(verify(sentences.join('\n'), { pegs: 4, disks: 3 }).verdict).toBe('optimal');
});

test.each([
  ['', null, null, 0],
  ['Title\n\nAB\n# why\nAC\nBC\n\nBye\n', 3, 6, 3],
  ['My list\nfrom,to\nA,B\nA,C\n', 3, 4, 1],
  ['```\n[\n [\n "A",\n "B"\n ],\n ["A", "C"]\n]\n```', 4, 7, 2],
  ['3\nAB\nAB\nAC\nBye', 2, 3, 2],
])('%j says which lines were read', (body, firstLine, lastLine, skippedLines) => {
  expect(verify(body).read).toEqual({
    firstLine,
    lastLine,
    skippedLines,
    stoppedAt: null,
    wrongBoardLine: null,
  });
});

test.each([
  ['below each move', 'AB\n[2] [1] []\nAC\n[] [1] [2]', null],
  ['above each move', '[2] [1] []\nAB\n[] [1] [2]\nAC\n[] [] [2, 1]\nBC', null],
  ['beside each move', 'AB [[2], [1], []]\nAC [[], [1], [2]]', null],
  ['before and after', '[2, 1] [] []\nAB\n[2] [1] []\n[2] [1] []\nAC\n[] [1] [2]', null],
  ['as a goal', 'AB\n[2] [1] []\nGoal: [] [] [2, 1]', null],
  ['in a look back', 'AB\nAC\nBC\nAt first: [2, 1] [] []\nAfter move 1: [2] [1] []', null],
  ['wrongly, at the goal', 'AB\n[2] [1] []\nAC\n[] [1] [2]\nBC\n[] [1] [2]', 6],
  ['wrongly, first', 'AB\n[2] [] [1]\nAC\n[] [] [2, 1]', 2],
  ['wrongly, last', 'AB\n[2] [1] []\nAC\n[2] [1] []', 4],
  ['a move ahead, once', 'AB\n[2] [1] []\nAC\n[] [] [2, 1]\nBC', 4],
  ['with a disk twice', 'AB\n[2, 1] [1] []', 2],
  ['wrongly, a peg a line', 'AB\nA: 2\nB:\nC: 1', 2],
  ['wrongly, in an object', '{"move": ["A", "B"], "state": [[2], [], [1]]}', 1],
  ['wrongly, step by step', 'move = [1, 0, 1]\nnext_state = [[2], [], [1]]', 2],
])('positions that are shown %s are checked', (_name, body, wrongBoardLine) => {
  for (const extract of [false, true]) {
    const grade = verify(body, { extract, firstPeg: 0 });
    expect(grade).toMatchObject({ fault: null, read: { wrongBoardLine } });
  }
});

test('it keeps the graded moves of the last list, the illegal one included', () => {
  const grading = startGrading(solveNow(resolvePuzzle({ disks: 2 })), {
    extract: true,
    keepsMoves: true,
  });
  grading.write('moves = [[0,0,2]]\nmoves = [[0,0,1],\n[1,0,1],[0,1,2]]');
  const { moves } = finish(grading.end());
  expect(moves).toEqual([
    { disk: 1, from: 'A', to: 'B', line: 2, column: 9, text: '[0,0,1]' },
    { disk: 2, from: 'A', to: 'B', line: 3, column: 0, text: '[1,0,1]' },
  ]);
});

test.each([
  ['arrows', '', ({ from, to }) => `${from}->${to}`, ', ', ''],
  [
    'tuples after a draft',
    '<think>[1, "A", "B"]</think> moves = [',
    ({ disk, from, to }) => `[${disk}, "${from}", "${to}"]`,
    ',',
    ']',
  ],
  ['objects', '[', (move) => JSON.stringify(move), ', ', ']'],
  ['sentences', '', ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`, '. ', '.'],
])(
  'each move of one long line of %s is kept with its column',
  (_name, start, write, comma, end) => {
    const solution = solveNow(resolvePuzzle({ disks: 12 }));
    const texts = textbook(12).map(write);
    const grading = startGrading(solution, {
      extract: start.includes('think'),
      keepsMoves: true,
    });
    grading.write(start + texts.join(comma) + end);
    const { moves } = finish(grading.end());
    let next = start.length;
    expect(moves.map(({ column, text }) => column + text.search(/\S/))).toEqual(
      texts.map(({ length }) => (next += length + comma.length) - length - comma.length),
    );
  },
);

test('extract is advised only where it was turned off, and would help', () => {
  const answer = 'moves = [[1, 0, 2]]. No.\nmoves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]';
  expect(verify(answer, { extract: false })).toMatchObject({ line: 2, option: 'extract' });
  expect(verify(answer).verdict).toBe('optimal');
  expect(verify('A->B\nA->', { extract: false }).detail).not.toContain('extract');
});

test('a deeply nested body is refused at its first line', () => {
  for (const body of ['['.repeat(100_000), `{"a":${'['.repeat(100_000)}`]) {
    expect(verify(body)).toMatchObject({ code: 'unreadable-moves', line: 1 });
  }
});

test('an excerpt is whole words', () => {
  const words = 'Déplacer преимущественно μετακίνηση quelque chose'.split(' ');
  const [, excerpt] = /at "\[(.*?)":/.exec(verify(`[${`${words.join(' ')} `.repeat(3)}`).detail);
  expect(words).toEqual(expect.arrayContaining(excerpt.split(' ')));
});

test.each([
  ['JSON', (moves) => JSON.stringify(moves)],
  ['indented JSON', (moves) => JSON.stringify({ moves }, null, 1)],
  ['CRLF lines', (moves) => moves.map(({ from, to }) => `${from} -> ${to}\r\n`).join('')],
  [
    'numbered lines',
    (moves) => moves.map(({ from, to }, at) => `${at + 1}. ${from} -> ${to}\n`).join(''),
  ],
  ['one line', (moves) => moves.map(({ from, to }) => `Move from ${from} to ${to}.`).join(' ')],
  ['CSV', (moves) => `from,to\n${moves.map(({ from, to }) => `${from},${to}\n`).join('')}`],
  [
    'rules among rows',
    (moves) => `[\n${moves.map(({ from, to }) => `***\n[${from}, ${to}],\n`).join('')}]`,
  ],
])('repeated moves in %s are graded as if each were parsed', (_name, write) => {
  const moves = textbook(9);
  expect(verify(write(moves), { disks: 9 }).verdict).toBe('optimal');
  const body = write(moves.toSpliced(500, 1));
  expect(verify(body, { disks: 9 }).verdict).toBe('illegal');
  // A byte at a time, a move has hardly ever come whole when its turn comes.
  expect(verify(body, { disks: 9 }, [1])).toEqual(verify(body, { disks: 9 }));
});

test('every example gives the same result byte by byte', () => {
  for (const { body, options } of CASES) {
    expect(verify(body, options, [1])).toEqual(verify(body, options));
  }
});

test('a damaged body gives a verdict or a 400, the same wherever it is cut', () => {
  const pieces = fc.constantFrom(
    ...'[ ] { } ( ) , ; : " \' \\ # // /* */ ``` - -> → . = 0 12 A AB moves to'.split(' '),
    '\r',
    '\n',
    ' ',
    ' '.repeat(70),
    'x'.repeat(70),
    '7'.repeat(70),
  );
  const insertion = fc.oneof(
    { arbitrary: pieces, weight: 9 },
    { arbitrary: fc.uint8Array({ maxLength: 3 }), weight: 1 },
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), insertion), { maxLength: 6 });
  const chunkSizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 });
  fc.assert(
    fc.property(
      fc.constantFrom(...CASES),
      edits,
      chunkSizes,
      ({ body, options }, changes, sizes) => {
        const damaged = changes.reduce((bytes, [place, removed, inserted]) => {
          const at = place % (bytes.length + 1);
          return Buffer.concat([
            bytes.subarray(0, at),
            Buffer.from(inserted),
            bytes.subarray(at + removed),
          ]);
        }, Buffer.from(body));
        const whole = verify(damaged, options);
        expect(whole.verdict ?? whole.status).toBeOneOf([
          'optimal',
          'solved',
          'unfinished',
          'illegal',
          400,
        ]);
        expect(verify(damaged, options, sizes)).toEqual(whole);
      },
    ),
    { numRuns: 2000 },
  );
});

test('long runs of any character or token throw nothing, and read the same wherever they are cut', () => {
  const tokens = fc.constantFrom(
    ...' \t\n\r#:;,.-=>[](){}"\'\\/*_|<$?1Aa甲\0'.split(''),
    ...'moves=[ AB A->B to disk [1] [[1],[],[]] {"from":"A", <think> </think> <answer> \\boxed{ <br> from,to\n (A,B) Traceback 12:30'.split(
      ' ',
    ),
  );
  const runs = fc.tuple(
    fc.array(tokens, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(1, 3, 70, 3000),
  );
  const patterns = fc.constantFrom(undefined, undefined, '{from}{to}', '{disk} {} {to}');
  const sizes = fc.array(fc.integer({ min: 50, max: 9000 }), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(runs, { maxLength: 3 }), patterns, sizes, (parts, pattern, pieces) => {
      const body = parts.map(([unit, times]) => unit.join('').repeat(times)).join('');
      const whole = verify(body, { pattern });
      expect(whole.verdict ? 200 : whole.status).toBeOneOf([200, 400]);
      expect(whole.line ?? 1).toBeGreaterThan(0);
      expect(verify(body, { pattern }, pieces)).toEqual(whole);
    }),
    { numRuns: 200 },
  );
});
