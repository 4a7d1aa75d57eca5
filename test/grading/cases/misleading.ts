// Texts that invite a wrong reading. All are model-labelled. They have three disks unless they say otherwise.
import { textbook } from '../../support/oracle.js';
import { boards, RIGHT, TO_B, write } from '../writing.js';

const OPTIMAL = { verdict: 'optimal' };
const NO_MOVES = { verdict: 'unfinished', legalMoves: 0 };
const ONE_MOVE = { verdict: 'unfinished', legalMoves: 1 };
const SENTENCE = 'Move disk $D from $F to $T';
const SENTENCES = write(SENTENCE);
const NUMBERED = write(`$N. ${SENTENCE}`);
const PLACES = ['left', 'middle', 'right'];
const MID_GAME = { disks: 3, from: 'ABC', firstPeg: 0 };
const DRAFT = `moves = ${JSON.stringify(RIGHT.map(Object.values))}`;

const withDisks = (names, moves = RIGHT) =>
  moves.map((move) => ({ ...move, disk: names[move.disk - 1] }));
const blocked = [RIGHT[0], { disk: 2, from: 'A', to: 'C' }, ...RIGHT.slice(2)];
const stacksAfter = boards((stacks) => JSON.stringify(stacks)).slice(1);

/** Each must get its grade, as [name, body, part of the grade, options]. */
export const CERTAIN = [
  ['the tower in a last line', `${SENTENCES}Tower moved from A to C.`, OPTIMAL],
  [
    'the tower in a first line',
    `Move a tower from A to C\n${write('Move from $F to $T')}`,
    OPTIMAL,
  ],
  [
    'a heading that is its own move',
    NUMBERED.replace('4.', '\n**Phase 2: Move disk 3 from A to C**\n4.'),
    OPTIMAL,
  ],
  [
    'a numbered heading that is its own move',
    NUMBERED.replace('4.', '\n**Step 2: Move disk 3 from A to C**\n4.'),
    OPTIMAL,
  ],
  [
    'a range of disks in a remark',
    NUMBERED.replace('C to B', 'C to B (disks 1-2 now rest on B)'),
    OPTIMAL,
  ],
  [
    'a summary by phase',
    `${NUMBERED}\nOverview:\nUpper pair: A → B (3 moves)\nDisk 3: A → C (1 move)\nUpper pair: B → C (3 moves)`,
    OPTIMAL,
  ],
  ['one more word on the last line', `${SENTENCES.trim()} finished`, OPTIMAL],
  ['case endings on the pegs', write("Pul $F'dan $T'ya geçer"), OPTIMAL],
  [
    'a named move below a quoted one',
    'Last turn I played [2, 0, 1].\nmove = [1, 2, 1]\nnext_state = [[3], [2, 1], []]',
    ONE_MOVE,
    MID_GAME,
  ],
  [
    'a named move below the position',
    'Now: [[3], [2], [1]]\nDisk 1 is due.\nmove = [1, 2, 1]\nnext_state = [[3], [2, 1], []]',
    ONE_MOVE,
    MID_GAME,
  ],
  [
    'a marked failure below a draft',
    `${SENTENCES}No. Final answer:\n${write(SENTENCE, TO_B)}`,
    { position: 'BBB' },
  ],
  [
    'a named failure below a draft',
    `${SENTENCES}No: moves = [[1, 0, 2], [2, 0, 2]]`,
    { fault: { index: 1 } },
  ],
  [
    'a failure between a title and a total',
    `Moving 3 disks from A to C\n${write(SENTENCE, blocked)}Moves from A to C: 7`,
    { fault: { index: 1 } },
  ],
  [
    'a failure with a board below each move',
    write(`${SENTENCE}\n[3, 2] [] [1]`, blocked),
    { fault: { index: 1 } },
  ],
  [
    'lettered disks in the wrong order',
    write('Disk $D from $F to $T', withDisks('QPR'), PLACES),
    { fault: { reason: 'wrong-disk' } },
    { diskNames: 'P,Q,R' },
  ],
  [
    'lettered disks in actions',
    write('(carry $D $F $T)', withDisks('ABC'), PLACES),
    OPTIMAL,
    { diskNames: 'A,B,C' },
  ],
  [
    'lettered disks in triples',
    JSON.stringify(withDisks('ABC', blocked).map(Object.values)),
    { fault: { index: 1 } },
    { diskNames: 'A,B,C' },
  ],
  [
    'coloured disks',
    write('Move the $D disk from $F to $T', withDisks(['red', 'blue', 'green'])),
    { fault: { index: 1, reason: 'wrong-disk' } },
    { diskNames: 'red,green,blue' },
  ],
  [
    'coloured disks on one line',
    write('Move disk $D from $F to $T.', withDisks(['red', 'green', 'blue'])).replaceAll('\n', ' '),
    OPTIMAL,
    { diskNames: 'red,green,blue' },
  ],
  [
    'positions whose largest disk is 1',
    boards((stacks) => JSON.stringify(stacks.map((stack) => stack.map((disk) => 4 - disk)))).join(
      '\n',
    ),
    OPTIMAL,
    { diskNames: '3,2,1' },
  ],
  ['numbers, where other disk names were given', SENTENCES, OPTIMAL, { diskNames: 'x,y,z' }],
  [
    'uneven spaces under a pattern',
    write('$F->$T').replace('A->B', 'A -> B'),
    OPTIMAL,
    { pattern: '{from}->{to}' },
  ],
  [
    'two patterns',
    SENTENCES.replaceAll('Move disk 1', 'The tiny one hops'),
    OPTIMAL,
    { pattern: ['hops from {from} to {to}', 'disk {disk} from {from} to {to}'] },
  ],
  ['reasoning in square brackets', `[THINK]Maybe ${DRAFT}[/THINK]I give up.`, NO_MOVES],
  ['reasoning in square brackets, cut off', `[THINK]Maybe ${DRAFT} or`, NO_MOVES],
  [
    'reasoning in a channel',
    `<|channel|>analysis<|message|>${DRAFT}<|end|><|start|>assistant<|channel|>final<|message|>No idea.<|return|>`,
    NO_MOVES,
  ],
  [
    'an answer in a channel',
    `<|channel|>analysis<|message|>AB<|end|><|start|>assistant<|channel|>final<|message|>${SENTENCES.trim()}<|return|>`,
    OPTIMAL,
  ],
  [
    "a student's own exception",
    'A -> C\nTraceback (most recent call last):\n  File "t.py", line 4, in <module>\n    drop(2)\nBadDrop: 2 is too big\n',
    { ...ONE_MOVE, feedback: { cause: { name: 'crashed' } } },
  ],
  ['a banner and a prompt', '=========\nTOWERS\n=========\nHow many disks?', NO_MOVES],
];

/** Each may be refused instead. The last options, if any, must give the grade. */
export const UNCERTAIN = [
  [
    'a false position below a named move',
    'move = [1, 2, 1]\nnext_state = [[3], [2, 1], [1]]',
    ONE_MOVE,
    MID_GAME,
  ],
  ['a move in brackets after another', 'Not [A B], which is slow. I choose [A C].', ONE_MOVE],
  [
    'arrows in a board',
    'post 1 -> 3 2 1\npost 2 ->\npost 3 ->\nfrom 1 to 3',
    ONE_MOVE,
    {},
    { pattern: 'from {from} to {to}' },
  ],
  [
    'counters between positions',
    stacksAfter.map((stacks, at) => `${at} 7\n${stacks}`).join('\n'),
    OPTIMAL,
  ],
  [
    'disks by their size, in prose',
    'Move the small disk from A to B. Now lift the middle disk from A to C, and cover it by moving the small one from B to C.',
    OPTIMAL,
    { disks: 2 },
  ],
  [
    'a disk and then a pair',
    write('$D->[$F,$T]', RIGHT, '123'),
    OPTIMAL,
    {},
    { pattern: '{disk}->[{from},{to}]' },
  ],
  [
    'a pair after an arrow',
    write('disc $D => ($F, $T)'),
    OPTIMAL,
    {},
    { pattern: '{disk} => ({from}, {to})' },
  ],
  [
    'actions with time steps',
    '(move d1 d2 middle s0 s1)\n(move d2 left right s1 s2)\n(move d1 middle d2 s2 s3)',
    OPTIMAL,
    { disks: 2 },
  ],
  [
    'a letter of its own for the spare peg',
    write('Move $D from $F to $T').replaceAll('B', 'H'),
    OPTIMAL,
    {},
    { pegNames: 'A,H,C' },
  ],
  [
    'the old peg printed twice',
    write('move $F$F to $T').replace(/[ABC]/g, (peg) => ' ABC'.indexOf(peg)),
    OPTIMAL,
  ],
  [
    'no old peg for the smallest disk, in unknown words',
    'Verplaats schijf 1 naar paal 2\nVerplaats schijf 2 van paal 1 naar paal 3\nVerplaats schijf 1 naar paal 3\nVerplaats schijf 3 van paal 1 naar paal 2\nVerplaats schijf 1 naar paal 1\nVerplaats schijf 2 van paal 3 naar paal 2\nVerplaats schijf 1 naar paal 2',
    OPTIMAL,
    { to: 'B' },
  ],
  [
    'the spare peg as a third number',
    RIGHT.map(({ from, to }) => [from, to].map((peg) => ' ABC'.indexOf(peg)))
      .map(([from, to]) => `shift disk :${from} to :${to} using :${6 - from - to}`)
      .join('\n'),
    OPTIMAL,
  ],
  [
    'widths for disks',
    write('Move disk $D0 from $F to $T'),
    OPTIMAL,
    {},
    { diskNames: '10,20,30' },
  ],
  ["a classmate's diskNames", write('Move disk $D from $F to $T'), OPTIMAL, { diskNames: '3,2,1' }],
  [
    'names with capitals',
    write('Move disk $D from $F to $T').replace(
      /\b[ABC]\b/g,
      (peg) => ({ A: 'I', B: 'II', C: 'III' })[peg],
    ),
    OPTIMAL,
  ],
  [
    'a final answer that sums the list up',
    `${write('Move disk $D from $F to $T')}\nFinal answer: A → C`,
    OPTIMAL,
  ],
  [
    'a named list in two parts',
    'moves = [[1,"A","C"],[2,"A","B"],[1,"C","B"],[3,"A","C"]]\nContinuing:\nmoves = [[1,"B","A"],[2,"B","C"],[1,"A","C"]]',
    OPTIMAL,
  ],
  [
    'stacks for pegs',
    'Move disk 1 from [2, 1] to []\nMove disk 2 from [2] to []\nMove disk 1 from [1] to [2]',
    OPTIMAL,
    { disks: 2 },
  ],
  [
    'a second look at the first moves',
    `${write('$F->$T')}\nChecking the start again:\n\n${write('$F->$T', RIGHT.slice(0, 5))}`,
    OPTIMAL,
  ],
  [
    'a correction below a named list',
    'moves = [[1,"A","B"],[2,"A","C"],[1,"B","A"]]\n\nSorry, the third is [1,"B","C"].',
    OPTIMAL,
    { disks: 2 },
  ],
  [
    'a move that is taken back',
    `${write(SENTENCE, blocked.slice(0, 2))}Oops. Instead:\n${write(SENTENCE, RIGHT.slice(1))}`,
    OPTIMAL,
  ],
  ['a plan', '1. Move the upper two disks from A to B.\n2. Move disk 3 from A to C.', NO_MOVES],
  ['each move in a box', write('\\boxed{$F $T}'), OPTIMAL, {}, { pattern: '\\boxed{{from} {to}}' }],
  [
    'one move behind a prompt',
    'Anzahl: Lege vom Stab A auf den Stab C',
    ONE_MOVE,
    {},
    { pattern: 'Stab {from} auf den Stab {to}' },
  ],
  [
    'drawn boards',
    boards((stacks) => stacks.map((stack) => `${'#'.repeat(stack.length)}|`).join('  ')).join('\n'),
    OPTIMAL,
  ],
  [
    'a prompt before named moves',
    `Height please ${write('move = [$D, $F, $T]', RIGHT, '012')
      .split('\n', 7)
      .map((line, at) => `${line}\nnext_state = ${stacksAfter[at]}`)
      .join('\n')}`,
    OPTIMAL,
  ],
  [
    'disks that look like line numbers',
    write('$D. disk from $F to $T', blocked),
    { fault: { index: 1 } },
    {},
    { pattern: '{disk}. disk from {from} to {to}' },
  ],
  [
    'wrong disks that look like line numbers',
    write('$D. disk from $F to $T', withDisks([2, 3, 1])),
    { verdict: 'illegal' },
  ],
  [
    'a table of lettered disks',
    write('$D | $F | $T | moved', withDisks('ABC'), 'LMR'),
    OPTIMAL,
    {},
    { diskNames: 'A,B,C', pattern: '{disk} | {from} | {to}' },
  ],
  [
    'lettered disks in a failing list',
    write('Disk $D from $F to $T', withDisks('ABC', blocked), PLACES),
    { fault: { index: 1 } },
    {},
    { diskNames: 'A,B,C' },
  ],
  [
    'the largest disk as 1',
    write(SENTENCE, withDisks([3, 2, 1])),
    OPTIMAL,
    {},
    { diskNames: '3,2,1' },
  ],
  [
    'the largest disk as 0',
    write(SENTENCE, withDisks([3, 2, 1, 0], textbook(4))),
    OPTIMAL,
    { disks: 4 },
    { diskNames: '3,2,1,0' },
  ],
  [
    'one unknown name under a pattern',
    write('$Fから$Tへ', RIGHT, ['START', 'SIDE', 'GOAL']),
    OPTIMAL,
    { pattern: '{from}から{to}へ' },
    { pegNames: 'start,side,goal' },
  ],
  [
    'a move above unknown names',
    `From A to C\n${write('$F va $T', RIGHT, ['uno', 'due', 'tre'])}`,
    OPTIMAL,
    {},
    { pattern: '{from} va {to}', pegNames: 'uno,due,tre' },
  ],
  ["each disk's peg as a tuple", '(0, 0)\n(0, 1)\n(2, 1)\n(2, 2)', OPTIMAL, { disks: 2 }],
  [
    'a reply as Python prints it',
    `Message(role='assistant', content=None, reasoning='${DRAFT}')`,
    NO_MOVES,
  ],
];
