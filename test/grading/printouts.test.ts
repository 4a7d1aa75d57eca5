import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textbook } from '../support/oracle.js';
import { BUGS, NAMINGS, print, truthOf, WORDINGS } from './cases/programs.js';
import { verify } from './support.js';

const OPENINGS = [
  '',
  'How many disks? ',
  '\x1b[2Jn: ',
  'Введите количество дисков: ',
  'Enter the number of disks:\n',
  '*** TOWERS OF HANOI ***\n\nSolving for $D disks, from the first peg to the last...\n',
  '$N\n',
  'Hanoi in C++\n',
  'Enter the height of the tower ',
  'size = ',
  'Height (1-20)> ',
  '几层？',
  'Enter n',
];
const CLOSINGS = [
  '',
  '$N\n',
  'Total moves: $N\n',
  'Total de movimientos de A a C: $N\n',
  '\n共$N步\nTime: 0.002 s\n',
  'None\nPress any key to continue . . .',
];
const BOARDS = [
  (stacks) => stacks.map((stack) => `[${stack.join(', ')}]`).join('\n'),
  (stacks) => stacks.map((stack) => `[${stack.join(', ')}]`).join(' '),
  (stacks) => stacks.map((stack, peg) => `Tower ${'ABC'[peg]}: ${stack.join(' ')}`).join('\n'),
  (stacks) =>
    `Now the towers are:\n${stacks.map((stack) => `|${'='.repeat(stack.length)}`).join('\n')}`,
];

function grade(
  { disks, naming = NAMINGS[0], opening = '', closing = '', extract },
  lines,
  pieceSizes,
) {
  const fill = (text) => text.replace('$D', disks).replace('$N', 2 ** disks - 1);
  const body = `${fill(opening)}${lines.join('\n')}\n${fill(closing)}`;
  return verify(body, { disks, pegNames: naming[1], extract }, pieceSizes);
}

const programs = fc.record({
  disks: fc.constantFrom(3, 4, 5),
  wording: fc.constantFrom(...WORDINGS),
  naming: fc.constantFrom(...NAMINGS),
  opening: fc.constantFrom(...OPENINGS),
  closing: fc.constantFrom(...CLOSINGS),
});
const pieceSizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });

test('a right list is optimal under any wording, prompt and total, wherever it is cut', () => {
  fc.assert(
    fc.property(programs, pieceSizes, (program, sizes) => {
      const lines = print(program, textbook(program.disks));
      const result = grade(program, lines);
      expect(result).toMatchObject({ verdict: 'optimal' });
      expect(grade(program, lines, sizes)).toEqual(result);
    }),
    { numRuns: 600 },
  );
});

test.each(Object.entries(BUGS))(
  'a program is graded as its right twin is read, where %s',
  (_bug, run) => {
    fc.assert(
      fc.property(programs, (program) => {
        const moves = run(program.disks);
        const result = grade(program, print(program, moves));
        // Only a legal first move confirms the roles of values in unknown words.
        const truth = truthOf(moves, program.wording, program.disks);
        expect(result).toMatchObject(
          result.code && truth.fault?.index === 0 ? { code: 'unreadable-moves' } : truth,
        );
      }),
      { numRuns: 300 },
    );
  },
);

test('a wrong draft before a list never changes its verdict to another', () => {
  const lists = fc.constantFrom(textbook, ...Object.values(BUGS));
  const wordings = fc.constantFrom(...WORDINGS);
  const asides = fc.constantFrom(
    'No, that is wrong. Again:',
    '\nWait, I slipped.\n\n## Corrected\n',
  );
  fc.assert(
    fc.property(
      programs,
      wordings,
      fc.constantFrom(...Object.values(BUGS)),
      asides,
      lists,
      (program, wording, bug, aside, run) => {
        const last = print(program, run(program.disks));
        const draft = print({ ...program, wording }, bug(program.disks));
        const alone = grade(program, last);
        const { verdict } = grade(program, [...draft, aside, ...last]);
        expect(verdict).toBeOneOf([alone.verdict, run === textbook ? 'optimal' : undefined]);
      },
    ),
    { numRuns: 1000 },
  );
});

test('a right draft never makes a buggy twin pass', () => {
  const twins = fc.constantFrom(
    ...Object.values(BUGS),
    (disks) => textbook(disks).slice(0, -1),
    (disks) => textbook(disks).slice(1),
  );
  fc.assert(
    fc.property(programs, fc.constantFrom(...WORDINGS), twins, (program, wording, twin) => {
      const draft = print({ ...program, wording }, textbook(program.disks));
      const { verdict } = grade(program, [
        ...draft,
        'No, rather:',
        ...print(program, twin(program.disks)),
      ]);
      expect(verdict).not.toBeOneOf(['optimal', 'solved']);
    }),
    { numRuns: 1000 },
  );
});

test('dropping, doubling, swapping or halving a move never leaves a list optimal', () => {
  const damages = fc.constantFrom(
    (lines, at) => lines.toSpliced(at, 1),
    (lines, at) => lines.toSpliced(at, 0, lines[at]),
    (lines, at) => lines.with(at, lines.at(at - 1)).with(at - 1, lines[at]),
    (lines, at) => lines.with(at, lines[at].slice(0, lines[at].length / 2)),
  );
  fc.assert(
    fc.property(programs, damages, fc.nat(), (program, damage, place) => {
      const lines = print(program, textbook(program.disks));
      const damaged = damage(lines, place % lines.length);
      // The first and the last move may be alike.
      fc.pre(
        (damaged.some((line, index) => line !== lines[index]) && place % lines.length > 0) ||
          damaged.length !== lines.length,
      );
      const { verdict, code } = grade(program, damaged);
      expect(verdict ?? code).toBeOneOf(['illegal', 'unfinished', 'unreadable-moves']);
    }),
    { numRuns: 1000 },
  );
});

test.each(WORDINGS)('%j is read for one disk, for two, and far past the opening', (wording) => {
  for (const disks of [1, 2, 10]) {
    const program = { disks, wording, closing: 'Total moves: $N' };
    expect(grade(program, print(program, textbook(disks)))).toMatchObject({
      verdict: 'optimal',
      read: { firstLine: 1, lastLine: 2 ** disks - 1, skippedLines: 1 },
    });
  }
});

test.each([
  'Lleva el aro 3 de A',
  'Lleva el ar',
  'a C',
  'Lleva el aro 3 de A a C y luego otro',
  'Now the big one goes from A over to C',
  'A -> C',
  '...',
  '⋮',
])('%j is never passed over where one list is insisted on', (stray) => {
  const program = { disks: 3, extract: false, wording: 'Lleva el aro $D de $F a $T' };
  const lines = print(program, textbook(3));
  // An ellipsis above a list leaves nothing out.
  for (const at of /\w/.test(stray) ? [0, 3, 7] : [3, 7]) {
    expect(grade(program, lines.toSpliced(at, 0, stray))).toMatchObject({
      code: 'unreadable-moves',
      line: at + 1,
    });
  }
});

test('a remark between moves is passed over only if the list is complete without it', () => {
  const program = { disks: 3, wording: '$F -> $T' };
  const lines = print(program, textbook(3));
  expect(grade(program, lines.toSpliced(3, 0, 'Now for the big one'))).toMatchObject({
    verdict: 'optimal',
    read: { skippedLines: 1 },
  });
  expect(grade(program, lines.with(3, 'Now for the big one'))).toMatchObject({
    code: 'unreadable-moves',
    line: 4,
  });
});

test.each(
  BOARDS.flatMap((board) =>
    NAMINGS.slice(0, 3).map((naming) => [naming[0][0], board([[2, 1], [], []]), naming, board]),
  ),
)('among moves from peg %s, boards like %j are passed over', (_peg, _sample, naming, board) => {
  const program = { disks: 4, wording: 'Move disk $D from $F to $T', naming };
  const stacks = { A: [4, 3, 2, 1], B: [], C: [] };
  const show = () => board(Object.values(stacks));
  const start = show();
  const moves = textbook(4);
  const lines = print(program, moves).map((line, index) => {
    stacks[moves[index].to].push(stacks[moves[index].from].pop());
    return `${line}\n${show()}`;
  });
  expect(grade(program, [start, ...lines])).toMatchObject({
    verdict: 'optimal',
    read: { skippedLines: 16 * start.split('\n').length },
  });
  expect(grade(program, [start, ...lines.toSpliced(6, 1)])).toMatchObject({ verdict: 'illegal' });
});

test.each([
  ['Move disk 1 from $F to $T', 'Move disk from $F to $T'],
  ['Take the top one from $F to $T', 'Shift ring $D off $F onto $T'],
])('the smallest disk may have a wording of its own: %j and %j', (...wordings) => {
  const moves = textbook(4);
  const [small, large] = wordings.map((wording) => print({ wording }, moves));
  const lines = moves.map(({ disk }, index) => (disk === 1 ? small : large)[index]);
  expect(grade({ disks: 4 }, lines).verdict).toBe('optimal');
});

test('a move that a program prints twice counts once', () => {
  const [words, arrows] = ['Sposto da $F verso $T', '$F -> $T'].map((wording) =>
    print({ wording }, textbook(3)),
  );
  expect(
    grade(
      { disks: 3 },
      words.flatMap((line, index) => [line, arrows[index]]),
    ).verdict,
  ).toBe('optimal');
});

test('a number that varies is the disk if it begins as disks do', () => {
  const program = { disks: 3, wording: 'Krążek $D z $F na $T' };
  const moves = textbook(3);
  expect(
    grade(program, print(program, moves.with(3, { ...moves[3], disk: 2 }))).fault,
  ).toMatchObject({ index: 3, reason: 'wrong-disk' });
  const depths = moves.map((move) => ({ ...move, disk: 4 - move.disk }));
  expect(grade(program, print(program, depths))).toMatchObject({ option: 'pattern' });
});

test.each([
  [
    'a prompt that runs into the first word',
    'how many disksmove 1 off a onto b\nmove 2 off a onto c\nmove 1 off b onto c',
  ],
  ['HTML', '<html><body><h3>Hanoi</h3>De A a B<br>De A a C<br/>\nDe B a C<br>\n</body></html>'],
  ['lines of debugging', '1 -> 2\nstart1: 1\nend1: 3\n1 -> 3\nstart1: 2\nend1: 3\n2 -> 3'],
])('output with %s is read', (_name, body) => {
  expect(verify(body).verdict).toBe('optimal');
});

test('a tag ends a move, but only a line end adds to the number of its line', () => {
  expect(verify('<p>Hanoi</p>\nDe A a B<br>De A a C<br>\nDe B a<br>\n')).toMatchObject({
    code: 'unreadable-moves',
    line: 3,
  });
});
