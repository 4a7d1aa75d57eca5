// Lines that look like moves and are not, and moves that look like other lines. All at three disks.
import { expect, test } from 'vitest';
import { verify } from '../../src/index.js';
import { textbook } from '../support/oracle.js';

const write = (wording, names = 'ABC', moves = textbook(3)) =>
  moves
    .map(
      ({ disk, from, to }) =>
        `${wording(names['ABC'.indexOf(from)], names['ABC'.indexOf(to)], disk)}\n`,
    )
    .join('');
const sentence = (from, to, disk) => `Move disk ${disk} from ${from} to ${to}`;
const arrow = (from, to) => `${from} -> ${to}`;
const tuples = (moves) => moves.map(({ from, to }) => `(${from},${to})`).join(', ');

const SENTENCES = write(sentence);
const ARROWS = write(arrow);
const ITALIAN = write((from, to, disk) => `Sposto il disco ${disk} da ${from} a ${to}`);
const withFourthLine = (line) => SENTENCES.split('\n').toSpliced(3, 0, line).join('\n');
const withBoards = (moves, draw) => {
  const stacks = { A: [3, 2, 1], B: [], C: [] };
  const lines = moves.trim().split('\n');
  return textbook(3)
    .map(({ from, to }, index) => {
      stacks[to].push(stacks[from].pop());
      return `${lines[index]}\n${draw(Object.values(stacks))}\n`;
    })
    .join('');
};
const zeros = (stacks) =>
  [2, 1, 0].map((row) => stacks.map((stack) => stack[row] ?? 0).join(' ')).join('\n');
const UNKNOWN = ['uno', 'due', 'tre'];
const ANSWER = { extract: true };

function outcome(moves, options = {}) {
  try {
    return verify({ disks: 3, moves, ...options }).verdict;
  } catch (error) {
    return error.code;
  }
}

test.each([
  ['the disk after numbered pegs', write((from, to, disk) => `${from} -> ${to} (${disk})`, '123')],
  ['the disk after a colon', write((from, to, disk) => `${from} -> ${to} : ${disk}`, '012')],
  ['pegs T1 to T3', write(sentence, ['T1', 'T2', 'T3'])],
  [
    'the same, with arrows to the left',
    write((from, to) => `${to} <- ${from}`, ['T1', 'T2', 'T3']),
  ],
  [
    'rows of roles under a title, which are no header',
    `Hanoi\n${write((from, to, disk) => `${disk},${from},${to}`, ['src', 'aux', 'dest'])}`,
  ],
  ['drawings with zeros', withBoards(write(sentence, '012'), zeros)],
  [
    'the same, in other words',
    `1 0 0\n2 0 0\n3 0 0\n${withBoards(
      write((from, to, disk) => `Диск ${disk} с ${from} на ${to}`, '012'),
      zeros,
    )}`,
    { firstPeg: 0 },
  ],
  ['the pegs under each drawing', withBoards(ITALIAN, () => '| | |\nA B C')],
  [
    'boards as Python prints a dictionary',
    withBoards(write(arrow, '123'), ([A, B, C]) => JSON.stringify({ A, B, C })),
  ],
  [
    'a last board below triples',
    `${write((from, to, disk) => `[${disk}, ${from}, ${to}]`, '123')}[] [] [3, 2, 1]`,
  ],
  [
    'a prompt before numbered lines, as an answer',
    `Anzahl der Scheiben: ${ARROWS.trim()
      .split('\n')
      .map((line, index) => `${index + 1}: ${line}`)
      .join('\n')}`,
    ANSWER,
  ],
  ['a heading that names the pegs', `The steps to move from peg A to peg C using B:\n${SENTENCES}`],
  ['the goal as a title', `Goal: move A to C\n${ARROWS}`],
  ['a title in other words', `Da A a C\n${ARROWS}`],
  ['a tally after the list', `${SENTENCES}\nMoves per disk: [(1, 4), (2, 2), (3, 1)]`, ANSWER],
  [
    'a tally in words',
    `${SENTENCES}Disk 1 moved 4 times\nDisk 2 moved 2 times\nDisk 3 moved 1 times`,
  ],
  ['a summary', `${SENTENCES}Moved 3 disks from A to C.`],
  ['the size before the first move', `n = 3: ${ARROWS}`],
  [
    'a first move in fuller words',
    `From A to C\n${write((from, to) => `Then ${from} to ${to}`, 'ABC', textbook(3).slice(1))}`,
  ],
  ['tuples after a draft', `${write(sentence, 'ACB')}Final answer: ${tuples(textbook(3))}`, ANSWER],
  ['a clause after the last move', `So:\n${SENTENCES.trim()}, completing the puzzle.\n`, ANSWER],
  [
    'a position after the list',
    `${write(sentence, '123')}\nFinal state: [[0,0,0],[0,0,0],[3,2,1]]`,
    ANSWER,
  ],
  ['a tick after the last move', `So:\n${SENTENCES.trim()} ✅\n`, ANSWER],
])('optimal: %s', (_name, body, options) => {
  expect(outcome(body, options)).toBe('optimal');
});

test('a further move within the prompt is played', () => {
  expect(outcome(`How many disks? Move disk 3 from A to C. ${SENTENCES}`)).toBe('illegal');
});

test('a header that puts to before from is never passed over for a title', () => {
  const rows = (wording) => write(wording, '123');
  const backwards = `to,from\n${rows((from, to) => `${from},${to}`)}`;
  expect(outcome(backwards)).toBe('illegal');
  const interrupted = `to,from\n${rows((from, to) => `${to},${from}\nso far, so good`)}`;
  expect(outcome(interrupted)).toBe('optimal');
});

test('a right draft does not make up for a wrong final answer', () => {
  const body = `Draft:\n${SENTENCES}No. Final answer: ${tuples(textbook(2))}`;
  expect(outcome(body, ANSWER)).toBeOneOf(['unfinished', 'unreadable-moves']);
});

test.each([
  ['a title in place of the first move', `Tower of Hanoi with 3 disks: ${ARROWS}`],
  ...['Solution: A -> C', 'src=A dst=C', 'Move tower A to C', 'From A to C'].map((title) => [
    `the title ${title}`,
    `${title}\n${ARROWS}`,
  ]),
  [
    'the input as a title',
    `Input: 3 1 3\n${write((from, to, disk) => `${disk} ${from} ${to}`, '123')}`,
  ],
  [
    'a title that is a move, above other names and words',
    `From A to C\n${write((from, to) => `Zug: ${from} nach ${to}`, ['src', 'aux', 'dest'])}`,
  ],
  [
    'the same, above unknown names',
    `From A to C\n${write((from, to) => `${from} va ${to}`, UNKNOWN)}`,
  ],
  ['unknown names among drawings', `Hanoi\n${withBoards(write(sentence, UNKNOWN), zeros)}`],
  ['unknown letters among boards', withBoards(write(sentence, 'PXK'), JSON.stringify)],
  ['drawings with no moves', withBoards('\n'.repeat(7).replaceAll('\n', '-\n'), zeros)],
  ['a count of moves left out', withFourthLine('(4 more moves)')],
  ['a further move in other words', `${ITALIAN}Move disk 1 from C to A using B`],
  ['a further move among arrows', `${ARROWS}Move disk 1 from C to A using B`],
  ['a further move of two disks', `${SENTENCES}Move 2 disks from C to A`],
  ['half an arrow', `${SENTENCES}C ->`],
  ['a peg and a word for an arrow', `${ARROWS}A to`],
  ['a row of tuples', `${SENTENCES}${tuples(textbook(2))}`],
  ['half a sentence', `${ARROWS}Move disk 1`],
  ['and so on', `${SENTENCES}and so on`],
  ['an ellipsis with words', withFourthLine('... (more moves omitted)')],
  ['a move with one peg', withFourthLine('Put disk 1 on peg A')],
  ['letters of its own, under a title', `Hanoi\n${write(sentence, 'ATC')}`],
  ['the largest disk on every line', write((from, to) => `Krążek 3 z ${from} na ${to}`)],
  [
    "one disk's moves after the list",
    `${SENTENCES}\nThe smallest disk moves:\n- A → C\n- C → B\n- B → A\n- A → C`,
    ANSWER,
  ],
])('refused: %s', (_name, body, options) => {
  expect(outcome(body, options)).toBe('unreadable-moves');
});

test.each([
  ['arrows', arrow, 'ABC'],
  ['numbered arrows', arrow, '123'],
  ['German', (from, to) => `${from} nach ${to}`, '123'],
  ['Korean', (from, to) => `${from}번에서 ${to}로 옮김`, '123'],
])('in %s, a move that lacks a peg is refused wherever it stands', (_name, wording, names) => {
  const lines = write(wording, names).trim().split('\n');
  const [peg] = names;
  for (const broken of [wording(peg, 'None'), wording('undefined', peg), wording(peg, '')]) {
    for (let index = 0; index <= lines.length; index++) {
      const moves = lines.toSpliced(index, 0, broken).join('\n');
      const message = expect.not.stringMatching(/extract|pegNames/);
      expect(() => verify({ disks: 3, moves }), moves).toThrow(
        expect.objectContaining({ line: index + 1, message }),
      );
    }
  }
});

test('start and end are labels before numbered pegs, even where one is not there', () => {
  const moves = 'start 1 end 4\nstart 1 end 3\nstart 2 end 3';
  expect(verify({ disks: 2, firstPeg: 1, moves }).fault.reason).toBe('no-such-peg');
});

const SIX_MOVES = ['A to C', 'A to B', 'C to B', 'A to C', 'B to A', 'B to C']
  .map((pegs, index) => `${index + 1}. Move from ${pegs}\n`)
  .join('');

test.each([
  [`${SIX_MOVES}7. Move the smallest disk to C`, /line 7 is no move/],
  [`${SIX_MOVES}7. Finally, put the smallest one on top.`, /line 7 is no move/],
  ['C <= A\nB <= A\nB <= C\nC <= A\nA <= B\nC <= B\nC <= A', /other way, swap \{from\} and \{to\}/],
])('the advice for %j says what it assumes', (body, assumption) => {
  expect(() => verify({ disks: 3, moves: body })).toThrow(assumption);
});
