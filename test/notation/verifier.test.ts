import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Verifier } from '../../src/notation/verifier.js';
import { toProblem } from '../../src/protocol/problems.js';
import { GRADED, OPTIMAL, UNREADABLE } from './examples.js';

/** The grade, or the problem's body. */
function verify(body, options = {}, chunkSizes = [Infinity]) {
  const bytes = Buffer.from(body);
  const verifier = new Verifier({ disks: 2, from: 'AA', to: 'CC' }, options);
  try {
    for (let start = 0, turn = 0; start < bytes.length && !verifier.isDecided; turn++) {
      verifier.write(bytes.subarray(start, (start += chunkSizes[turn % chunkSizes.length])));
    }
    return verifier.end();
  } catch (error) {
    return toProblem(error).body;
  }
}

test.each(OPTIMAL)('optimal: %s', (_name, body, options) => {
  expect(verify(body, options)).toEqual({
    verdict: 'optimal',
    legalMoves: 3,
    position: 'CC',
    remaining: 0n,
    firstWasted: null,
    fault: null,
    read: expect.anything(),
  });
});

test.each(GRADED)('graded: %s', (_name, body, grade, options) => {
  expect(verify(body, options)).toMatchObject(grade);
});

test.each(UNREADABLE)('unreadable: %s', (_name, body, line, legalMoves, detail, options) => {
  const problem = verify(body, options);
  expect(problem).toMatchObject({
    code: 'unreadable-moves',
    line,
    legalMoves,
    detail: expect.stringContaining(detail),
  });
  expect(problem.detail.length).toBeLessThan(400);
});

test('numbered pegs need firstPeg, but not in a draft', () => {
  expect(verify('1 2\n1 3\n2 3\n')).toMatchObject({
    code: 'invalid-request',
    errors: [{ field: 'firstPeg' }],
  });
  expect(verify('moves = [[0,1]] or moves = [[A,B]]', { extract: true })).toMatchObject({
    legalMoves: 1,
  });
});

const EXAMPLES = [
  ...OPTIMAL.map(([, body, options]) => ({ body, options })),
  ...GRADED.map(([, body, , options]) => ({ body, options })),
  ...UNREADABLE.map((example) => ({ body: example[1], options: example[5] })),
];

test('every example gives the same result byte by byte', () => {
  for (const { body, options } of EXAMPLES)
    expect(verify(body, options, [1])).toEqual(verify(body, options));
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
      fc.constantFrom(...EXAMPLES),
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
    { numRuns: 10_000 },
  );
});
