// With no option, a text gets its right verdict or none. All at three disks, unless a case says otherwise.
import { describe, expect, test } from 'vitest';
import { verify } from '../../src/index.js';
import { textbook } from '../support/oracle.js';
import { boards, RIGHT, TO_B, write } from './writing.js';

const SENTENCE = 'Move disk $D from $F to $T';
const steps = (moves) => write(`$N. ${SENTENCE}`, moves);
const named = (moves) =>
  `moves = [${write('[$D,$F,$T]', moves, '012').trim().replaceAll('\n', ',')}]`;
const BLOCKED = [RIGHT[0], { disk: 2, from: 'A', to: 'C' }];
const NO_MOVES = { verdict: 'unfinished', legalMoves: 0, feedback: { cause: 'no-moves' } };
const OPTIMAL = { verdict: 'optimal' };

function outcome(moves, options = {}) {
  try {
    return verify({ disks: 3, moves, ...options });
  } catch (error) {
    return error;
  }
}

describe('the last list counts', () => {
  test.each([
    [
      'in the wording of its draft',
      `Thinking.\n\n${steps(BLOCKED)}\nIllegal. Anew:\n\n${steps(RIGHT)}`,
      OPTIMAL,
    ],
    [
      'after a draft on the first line',
      `Maybe ${named(BLOCKED)}, but no. Then:\n\n${named(RIGHT)}`,
      OPTIMAL,
    ],
    [
      'after a draft that trails off',
      `${steps(TO_B.slice(0, 3))}...\n\nWrong way. Anew:\n\n${steps(RIGHT)}`,
      OPTIMAL,
    ],
    [
      'though its draft has a name',
      `${named(BLOCKED)}\n\nBad. Better:\n\n${steps(RIGHT)}`,
      OPTIMAL,
    ],
    [
      'though its draft was right',
      `${named(RIGHT)}\n\nI take that back. Final answer:\n\n${steps(TO_B)}`,
      { position: 'BBB' },
    ],
    [
      'though it is illegal',
      `${steps(RIGHT)}\n${named([...BLOCKED, ...RIGHT.slice(2)])}`,
      { verdict: 'illegal' },
    ],
    ['under a longer name', `${named(TO_B)}\nbetter_${named(RIGHT)}`, OPTIMAL],
    [
      'of runs under headings',
      `Size 2:\n${write('$F to $T', textbook(2))}Size 3:\n${write('$F to $T')}`,
      OPTIMAL,
    ],
  ])('%s, and the feedback says so', (_name, body, grade) => {
    expect(outcome(body)).toMatchObject(grade);
    expect(outcome(body).feedback.text).toMatch(/an earlier one, from line \d+, was passed over/);
  });

  test.each([
    [
      'a plan',
      `Plan:\n\n1. Move the upper 2 disks from A to B.\n2. Move disk 3 from A to C.\n3. Move those 2 disks from B to C.\n\nEvery step:\n\n${steps(RIGHT)}`,
    ],
    [
      'a summary',
      `${named(RIGHT)}\n\n- Each entry is \`[disk, from, to]\`\n- **Start**: \`[[3, 2, 1], [], []]\`\n- **End**: \`[[], [], [3, 2, 1]]\``,
    ],
    ['a few quoted moves', `${steps(RIGHT)}\nNote that A→B, C→B clears the way.`],
    [
      'a quoted move in its own wording',
      `${write(SENTENCE)}\nThe key one is\nMove disk 3 from A to C`,
    ],
    ['a list after the marked one', `<answer>${named(RIGHT)}</answer>\nAnd not:\n${steps(TO_B)}`],
  ])('and %s is none', (_name, body) => {
    expect(outcome(body)).toMatchObject({
      ...OPTIMAL,
      feedback: { text: expect.not.stringMatching(/earlier/) },
    });
  });

  test('but an empty line divides nothing', () => {
    expect(outcome(`${write('$F -> $T')}\nC -> B`)).toMatchObject({
      verdict: 'unfinished',
      legalMoves: 8,
    });
  });

  test('and one more move after a remark is not dropped', () => {
    expect(outcome(`${write('$F -> $T')}Solved!\nC -> B`).code).toBe('unreadable-moves');
  });

  test('unless one list is insisted on', () => {
    const body = `Maybe ${named(BLOCKED)}. No.\n\n${named(RIGHT)}`;
    expect(outcome(body, { extract: false })).toMatchObject({ line: 3, option: 'extract' });
  });

  test('and a final answer that cannot be read is not made up for by a draft', () => {
    const body = `${steps(RIGHT)}\nFinal answer:\n${write('$F$T', TO_B, '012')}`;
    expect(outcome(body)).toMatchObject({ code: 'unreadable-moves', line: 10 });
  });
});

test.each([
  [
    'ranges of disks',
    ['Move disks 1-2 from A to B:', 'Move disk 3 from A to C:', '### Move disks 1-2 from B to C'],
  ],
  [
    'the largest disk',
    ['Clear the way:', 'Now move the largest disk:', 'Finally, move the two disks to C:'],
  ],
  [
    'steps in bold',
    [
      '**Step 1: Move 2 disks to B**',
      '**Step 2: Move the largest disk to C**',
      '**Step 3: The rest**',
    ],
  ],
])('phases under headings with %s are one list', (_name, headings) => {
  const lines = steps(RIGHT).split(/(?=^[45]\.)/m);
  expect(outcome(lines.map((part, at) => `${headings[at]}\n${part}`).join('\n'))).toMatchObject(
    OPTIMAL,
  );
});

test('phases that are each numbered from 1 are one list', () => {
  const body = `First:\n${steps(RIGHT.slice(0, 4))}\nThen:\n${steps(RIGHT.slice(4))}`;
  expect(outcome(body)).toMatchObject(OPTIMAL);
});

test('a check below the final answer does not take its place', () => {
  const body = (answer, check) => `Final answer: ${named(answer)}\nTo verify:\n${steps(check)}`;
  expect(outcome(body(RIGHT.slice(0, 6), RIGHT)).code).toBe('unreadable-moves');
  expect(outcome(body(RIGHT, RIGHT.with(6, RIGHT[1])))).toMatchObject(OPTIMAL);
});

test('marking the list, as a refusal advises, mends it', () => {
  const body = `${steps(RIGHT)}\nA common slip is to begin so:\n${steps(TO_B.slice(0, 3))}`;
  expect(outcome(body).message).toContain('Final answer:');
  expect(outcome(`Final answer:\n${body}`)).toMatchObject(OPTIMAL);
});

test.each([
  [
    'is taken back',
    `${write(SENTENCE, BLOCKED)}Oops. Instead:\n${write(SENTENCE, RIGHT.slice(1))}`,
  ],
  [
    'is legal, and yet taken back',
    `${write(SENTENCE, [...RIGHT.slice(0, 4), { disk: 1, from: 'B', to: 'C' }])}Oops. Instead:\n${write(SENTENCE, RIGHT.slice(4))}`,
  ],
  [
    'is taken back, and whose replacement could also follow it',
    'A → C\nA → B\nC → B\nA → C\nB → C\nNo, undo that.\nB → A\nB → C\nA → C',
  ],
  [
    'is taken back on its own line',
    '1. A → C\n2. A → C (oops)\n2. A → B\n3. C → B\n4. A → C\n5. B → A\n6. B → C\n7. A → C',
  ],
])('a list is not failed for a move that %s', (_name, body) => {
  expect(outcome(body).code).toBe('unreadable-moves');
});

test('disks that are drawn in letters are no moves', () => {
  const rows = ['o|o | |', 'oo|oo | |', '', '| | |', 'oo|oo o|o |', '', '| | |', '| o|o oo|oo'];
  expect(outcome(rows.join('\n')).code).toBe('unreadable-moves');
});

test('runs for several sizes, with no words between them, are named as such', () => {
  const body = [2, 3, 4].map((disks) => write(SENTENCE, textbook(disks))).join('');
  expect(outcome(body).feedback.cause).toBe('several-runs');
});

test.each([
  ['reasoning that was cut off', `<think>It could be ${named(RIGHT)} though I should`],
  ['reasoning that was closed', `<thinking>${named(RIGHT)}</thinking>No idea.`],
])('there are no moves in %s, and no word of programs', (_name, body) => {
  expect(outcome(body)).toMatchObject(NO_MOVES);
  expect(outcome(body).feedback.text).not.toMatch(/program/);
});

test.each([
  {
    choices: [
      { message: { role: 'assistant', reasoning_content: named(RIGHT), content: steps(TO_B) } },
    ],
  },
  { type: 'message', content: [{ type: 'text', text: named(RIGHT) }] },
  { candidates: [{ content: { parts: [{ text: named(RIGHT) }] } }] },
  [
    { role: 'user', content: `Like so: ${named(RIGHT)}` },
    { role: 'assistant', content: 'No.' },
  ],
])('a saved reply of a chat API is never read as loose text (%#)', (reply) => {
  expect(outcome(JSON.stringify(reply, null, 1)).message).toContain('saved reply of a chat API');
});

test.each([
  ['an equals sign', `h = ${write('Leva de $F para $T.', RIGHT, '123')}`],
  ['no mark', `Type a height ${write('hoop $D travels from $F to $T')}`],
  ['a wide colon', `层数：${write('把$D号从$F移至$T')}`],
  ['a time of day', `23:05:59 ${write('$F->$T').trim().replaceAll('\n', ', ')}`],
])('a prompt with %s may stand before the first move', (_name, body) => {
  expect(outcome(body)).toMatchObject(OPTIMAL);
});

describe('names that tell their order need no option', () => {
  test.each([
    'X Y Z',
    'p q r',
    'L M R',
    'S T D',
    'F A T',
    'origen auxiliar destino',
    'origem trabalho destino',
    'départ intermédiaire arrivée',
    'Quelle Ablage Ziel',
  ])('%s', (text) => {
    const names = text.split(' ');
    expect(outcome(write('Hoop $D: $F => $T', RIGHT, names))).toMatchObject(OPTIMAL);
    const { position, feedback } = outcome(write('Hoop $D: $F => $T', TO_B, names));
    expect(position).toBe('BBB');
    expect(feedback.text.toLowerCase()).toContain(`"${names[1].toLowerCase()}" is peg b`);
  });

  test('but initials that could go two ways do', () => {
    expect(outcome(write('$F => $T', RIGHT, 'STE'))).toMatchObject({ option: 'pegNames' });
  });

  test.each(['ABC', '123', 'XYZ', ['left', 'middle', 'right']])(
    'and pegNames leaves %s alone',
    (names) => {
      expect(outcome(write(SENTENCE, RIGHT, names), { pegNames: 'D,A,S' })).toMatchObject(OPTIMAL);
    },
  );
});

const row = (level) => (stacks) => stacks.map((stack) => stack[level] ?? '|').join('  ');
const drawn = boards((stacks) => [2, 1, 0].map((level) => row(level)(stacks)).join('\n')).slice(1);
const withDrawings = (text) =>
  text
    .trim()
    .split('\n')
    .map((line, at) => `${line}\n${drawn[at]}\n--------\n`)
    .join('');
const pegsByDisk = boards((stacks) =>
  [3, 2, 1].map((disk) => stacks.findIndex((stack) => stack.includes(disk))),
);

describe.each([
  [
    'words among values',
    write("('hoop', $D, 'from', '$F', 'to', '$T')"),
    "{disk}, 'from', '{from}', 'to', '{to}'",
  ],
  ['a pair after an arrow', write('disc $D => ($F, $T)'), 'disc {disk} => ({from}, {to})'],
  ['suffixes', `Kaç disk? \n${write("Diski $F'den $T'ye taşı")}`, "{from}'{} {to}'{} taşı"],
  ['two digits', write('$F$T', RIGHT, '012'), '{from}{to}'],
  ['a drawn arrow', write('upper one of post $F ──► $T', RIGHT, '123'), 'post {from} ──► {to}'],
  ['pegs after the word disk', write('Carry disk $F to $T', RIGHT, '123'), 'disk {from} to {to}'],
  ['the new peg first', write('Schijf $D naar $T van $F'), 'Schijf {disk} naar {to} van {from}'],
  [
    'a drawing below each move',
    withDrawings(write('Go $N: hoop $D travels from $F to $T')),
    'hoop {disk} travels from {from} to {to}',
  ],
  [
    'banners over drawings',
    withDrawings(write('** gone from T$F to T$T **', RIGHT, '123')),
    'from T{from} to T{to}',
  ],
  [
    'one tagged move',
    write('$N.: Lege von Turm $F nach Turm $T', RIGHT, '123').replace('4.', 'MITTE: 4.'),
    'von Turm {from} nach Turm {to}',
  ],
  [
    'a trace',
    write('hoop $D from $F to $T').replace(
      /^hoop 1 from (.) to (.)/gm,
      '1 hoops, quitting $1 for $2\n$&',
    ),
    'hoop {disk} from {from} to {to}',
  ],
  [
    'disks and where they go',
    `[${write("($D, '$T')").trim().replaceAll('\n', ', ')}]`,
    "({disk}, '{to}')",
  ],
  ['positions as digits', pegsByDisk.map((pegs) => pegs.map((peg) => peg + 1).join('')).join('\n')],
  ['positions as tuples', pegsByDisk.map((pegs) => `(${pegs.join(', ')})`).join('\n')],
  [
    'positions after a prompt',
    `Height: ${boards((stacks) => stacks.map((stack) => `[${stack.join(', ')}]`).join('\n'))
      .slice(1)
      .join('\n===\n')}`,
  ],
  [
    'rows behind a bar',
    boards((stacks) => stacks.map((stack) => `| ${stack.join(' ')}`).join('\n'), 2).join('\n\n'),
    undefined,
    2,
  ],
  [
    'taller rows behind a bar',
    boards((stacks) => stacks.map((stack) => `| ${stack.join(' ')}`).join('\n')).join('\n\n'),
  ],
  [
    'two actions a move',
    'LIFT BOX1 BOX2\nDROP BOX1 PEG2\nLIFT BOX2 PEG1\nDROP BOX2 PEG3\nLIFT BOX1 PEG2\nDROP BOX1 BOX2',
    undefined,
    2,
  ],
])('a solution with %s', (_name, body, pattern, disks = 3) => {
  test('is right or refused, and its pattern makes it right', () => {
    const { verdict, code } = outcome(body, { disks });
    expect(verdict ?? code).toBeOneOf(['optimal', 'unreadable-moves', 'invalid-request']);
    if (pattern) expect(outcome(body, { disks, pattern })).toMatchObject(OPTIMAL);
  });
});

test('moves among words are played from the first', () => {
  const moves = [{ disk: 1, from: 'C', to: 'B' }, ...textbook(1)];
  const body = write("('hoop', $D, 'from', '$F', 'to', '$T')", moves);
  const { fault } = outcome(body, { disks: 1, ...outcome(body, { disks: 1 }).suggestion });
  expect(fault).toMatchObject({ index: 0, reason: 'empty-peg' });
});

test('a refusal shows a pattern that is made from a line of the text', () => {
  expect(outcome(write('disc $D => ($F, $T)'))).toMatchObject({
    option: 'pattern',
    message: expect.stringContaining('pattern="disc {disk} => ({from}, {to})"'),
  });
});

test('a suggestion never passes a list that is backwards, and says how it reads a move', () => {
  expect(outcome(write('Schijf $D van $T naar $F')).message).toContain('is a move from C to A');
});

test.each(['Again? (y/n) Invalid input\n', 'Play again? (y/n): \n'])(
  'a prompt that repeats after the moves is no list: %j',
  (prompt) => {
    const moves = write('Move disk $D from $F to $T', RIGHT);
    expect(outcome(`${moves}\n${prompt.repeat(20)}`)).toMatchObject(OPTIMAL);
  },
);
