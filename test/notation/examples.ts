// Bodies for the two-disk puzzle, as [name, body, options].
const ZERO = { firstPeg: 0 };
const ONE = { firstPeg: 1 };
const ANSWER = { firstPeg: 0, extract: true };

const MOVES = [
  { disk: 1, from: 'A', to: 'B' },
  { disk: 2, from: 'A', to: 'C' },
  { disk: 1, from: 'B', to: 'C' },
];
const JSON_LIST = JSON.stringify(MOVES);
const LIST = 'moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]';
const each = (write, glue = '\n') =>
  MOVES.map(({ disk, from, to }, index) => write(disk, from, to, index + 1)).join(glue);

export const OPTIMAL = [
  ['JSON objects', JSON_LIST],
  ['JSON, indented, CRLF', JSON.stringify(MOVES, null, '\t').replaceAll('\n', '\r\n')],
  [
    'JSON with other keys in another order',
    `[${each((d, f, t, n) => `{"Move":${n},"toPeg":"${t}","source_rod":"${f}","DiskId":"${d}"}`, ',')}]`,
  ],
  ['JSON with no disks', `[${each((_, f, t) => `{src: '${f}', dst: '${t}'}`, ', ')}]`],
  ['JSON pairs', '[["A","B"],["A","C"],["B","C"]]'],
  ['JSON triples', '[[1,0,1],[2,0,2],[1,1,2]]', ZERO],
  [
    'JSON triples, indented',
    JSON.stringify(
      [
        [1, 1, 2],
        [2, 1, 3],
        [1, 2, 3],
      ],
      null,
      2,
    ),
    ONE,
  ],
  ['JSON strings, with escaped arrows', '["A \\u2192 B", "A-\\u003eC", "B->C"]'],
  ['JSON sentences', `[${each((d, f, t) => `"Move disk ${d} from ${f} to ${t}."`, ', ')}]`],
  [
    "the service's own JSON",
    `{"puzzle":{"disks":2,"from":"AA","to":"CC"},"totalMoves":"3","moves":${JSON_LIST}}`,
  ],
  [
    'an object whose other fields look like moves',
    `{"from":"A","to":"A","draft":{"moves":[["C","A"]]},"note":"x \\" ], moves: [ # //","moves":${JSON_LIST},"next":null}`,
  ],
  ['NDJSON', MOVES.map((move) => JSON.stringify(move)).join('\n')],
  [
    'a fence, a name, comments and a last comma',
    '```python\nmoves = [\n  [1, 0, 1],  # aside\n  [2, 0, 2],  // over\n  [1, 1, 2], /* and\nback */\n]\n```',
    ZERO,
  ],
  ['a JavaScript constant', `const finalMoves = ${JSON_LIST};`],
  ['tuples', "[('A', 'B'), ('A', 'C'), ('B', 'C')]\n"],
  ['a tuple a line, numbered', each((d, f, t, n) => `${n}. (${d}, ${f}, ${t})`)],
  ['calls', each((d, f, t) => `move(${d}, “${f}”, “${t}”);`)],
  ['sentences', each((d, f, t) => `Move disk ${d} from ${f} to ${t}`)],
  [
    'sentences in any case',
    each((d, f, t) => `mOVE  DISC #${d}\u00A0FROM tower ${f.toLowerCase()} tO Pole ${t}!`, '\r'),
  ],
  [
    'sentences in a paragraph',
    each((_, f, t) => `Move the top disk from peg ${f} to peg ${t}.`, ' '),
  ],
  [
    'sentences in Markdown',
    each((d, f, t, n) => `- **Step ${n}:** Move disk ${d} from \`${f}\` to \`${t}\`.`),
  ],
  [
    'sentences with numbered pegs',
    'Step 1: Move disk 1 from Peg 1 to Peg 2.\nStep 2: Move disk 2 from Peg 1 to Peg 3.\nStep 3: Move disk 1 from Peg 2 to Peg 3.\n',
    ONE,
  ],
  ['terse sentences', each((d, f, t, n) => `${n}. move ${d} from rod ${f} to rod ${t}`)],
  ['passive sentences', each((d, f, t, n) => `${n}) Disk ${d} moved from ${f} to ${t}`)],
  ['labels', each((d, f, t) => `Disk: ${d}, From: ${f}, To: ${t}`)],
  ['arrows', 'A->B\nA --> C\nB → C\n'],
  ['arrows on one line', 'A->B, A=>C; B>C.'],
  ['arrows between spaces', 'A->B A->C B->C'],
  ['arrows, counted', each((_, f, t, n) => `Move ${n}: ${f} -> ${t}`)],
  ['arrows, marked in brackets', each((d, f, t, n) => `(${n}) ${f} -> ${t} (disk ${d})`)],
  ['arrows after their disk', each((d, f, t) => `• Disk ${d}: ${f} ➡️ ${t}`)],
  ['bare pairs', 'AB\nA C\nB to C\n'],
  ['bare pairs with hyphens', 'Solution:\na-b\na-c\nb-c'],
  ['bare triples', '1AB 2AC 1BC'],
  ['a count, then pairs', '3\n1 2\n1 3\n2 3\n', ONE],
  ['CSV', 'disk,from,to\n1,A,B\n2,A,C\n1,B,C\n'],
  ['CSV with no header', 'A,B,1\nA,C,2\nB,C,1'],
  ['CSV on one line', 'A,B;A,C;B,C'],
  ['CSV with other names', 'disk_id,from_peg,to_peg\n1,0,1\n2,0,2\n1,1,2\n', ZERO],
  ['CSV with numbers in another order', 'To,From,Disk\n1,0,1\n2,0,2\n2,1,1\n', ZERO],
  [
    'CSV with a step column',
    `#,Disk No.,Source Peg,Target Peg\n${each((d, f, t, n) => `${n},${d},${f},${t}`)}`,
  ],
  ['CSV from a data frame', ',disk,from,to\n0,1.0,0.0,1.0\n1,2.0,0.0,2.0\n2,1.0,1.0,2.0\n', ZERO],
  [
    'CSV from a spreadsheet',
    '\uFEFFsep=;\r\nAnn\'s "towers (2 disks;;\r\n2026-01-15\r\nFrom;To;Disk;\r\n"A";"B";1;\r\n;;\r\nA;C;2\r\nB;C;1\r\n;;\r\n',
  ],
  ['tabs', `Move\tDisk\tFrom\tTo\n${each((d, f, t, n) => [n, d, f, t].join('\t'))}`],
  ['aligned columns', `disk  from  to\n${each((d, f, t) => `   ${d}     ${f}   ${t}`)}`],
  [
    'an answer with a draft',
    `The format is moves = [[disk, from, to], ...].\nFirst try: moves = [[1, 0, 2], [1, 0, 1]]. No.\n\n\`\`\`\n${LIST}\n\`\`\`\nThat is 3 moves.`,
    ANSWER,
  ],
  [
    'an answer with code after its list',
    `${LIST}\ndef solve():\n    moves = []\n    moves.append([n, a, b])`,
    ANSWER,
  ],
  [
    'an answer whose prose has comment marks and quotes',
    `Try #2, see http://x/* it's 3" wide \uFFFD: final_${LIST}`,
    ANSWER,
  ],
  [
    'an answer with a draft in a comment',
    'moves = [[1,0,1], # not moves = [[1,0,2]]\n[2,0,2],[1,1,2]]\n[1,2,0]',
    ANSWER,
  ],
  ['an answer that breaks a draft off', `moves = [[1, 0, 2], [2, ${LIST}`, ANSWER],
  [
    'an answer that ends in CSV',
    'moves = [[1,0,2]] fails, so:\n```csv\ndisk,from,to\n1,A,B\n2,A,C\n1,B,C\n```\n1. Move disk 1 from A to B',
    { extract: true },
  ],
];

export const GRADED = [
  ['no moves', '', { verdict: 'unfinished', legalMoves: 0, remaining: 3n }],
  ['an empty list', '{"moves": []}', { verdict: 'unfinished', legalMoves: 0 }],
  [
    'cut short',
    'A->B\nA->C\n',
    { verdict: 'unfinished', legalMoves: 2, position: 'CB', remaining: 1n, firstWasted: null },
  ],
  ['cut between two moves', '[["A","B"],', { verdict: 'unfinished', legalMoves: 1 }],
  [
    'a detour',
    'A->C\nC->B\nA->C\nB->C\n',
    { verdict: 'solved', legalMoves: 4, remaining: 0n, firstWasted: 0 },
  ],
  [
    'moves on after solving',
    'A->B\nA->C\nB->C\nC->A\n',
    { verdict: 'unfinished', legalMoves: 4, remaining: 1n, firstWasted: 3 },
  ],
  [
    'larger on smaller',
    'A->B\nA->B\n',
    { verdict: 'illegal', legalMoves: 1, fault: { index: 1, reason: 'larger-on-smaller' } },
  ],
  ['an empty peg', 'B->C\n', { fault: { index: 0, reason: 'empty-peg' } }],
  ['the same peg, then nonsense', 'A->A\n???', { fault: { index: 0, reason: 'same-peg' } }],
  ['a covered disk', 'Move disk 2 from A to B\n', { fault: { index: 0, reason: 'wrong-disk' } }],
  ['a fourth peg', 'A->D\n', { fault: { index: 0, reason: 'no-such-peg' } }],
  ['peg 3, counting from 0', '[[1,0,3]]', { fault: { reason: 'no-such-peg' } }, ZERO],
  ['peg -1', '[[1,-1,2]]', { fault: { reason: 'no-such-peg' } }, ZERO],
  [
    'an answer that trails off',
    'Here:\nmoves = [[1, 0, 1], [2, 0, 2], ... and so on',
    { verdict: 'unfinished', legalMoves: 2 },
    ANSWER,
  ],
  [
    'an answer cut within a move',
    'moves = [[1, 0, 1], [2, 0, 2',
    { verdict: 'unfinished', legalMoves: 1 },
    ANSWER,
  ],
  [
    'an answer whose last list is illegal',
    `${LIST}\nOr: moves = [[2, 0, 1]]`,
    { verdict: 'illegal', legalMoves: 0 },
    ANSWER,
  ],
];

/** As [name, body, line, legalMoves, part of the detail, options]. */
export const UNREADABLE = [
  ['a row cut in half', 'disk,from,to\n1,0,1\n2,0', 3, 1, '"2,0"', ZERO],
  ['a triple cut to a pair', '1 0 1\r\n\r\n2 0\r\n', 3, 1, 'not written like the first', ZERO],
  ['a tuple cut in half', '[[1,0,1],\n[2,0\n\n', 2, 1, 'not one whole move', ZERO],
  ['an empty move', '[["A","B"],[],["A","C"]]', 1, 1, 'not one whole move'],
  ['a sentence with one peg', 'Move disk 1 to B', 1, 0, 'Move disk 1 from A to C'],
  ['a marker with no move', '1. A->B\n2.', 2, 1, 'not one whole move'],
  ['an ellipsis', 'A->B\n...\nB->C\n', 2, 1, 'A -> B'],
  ['a spaced ellipsis', 'A->B\n. . .\nB->C\n', 2, 1, '". . ."'],
  ['a chain', 'A->B->C', 1, 0, '"A->B->C"'],
  ['prose before', 'Here is my own solution:\nA->B', 1, 0, 'extract=true'],
  ['prose after', 'A->B\nA->C\nB->C\nOK', 4, 3, '"OK"'],
  ['moves above a header', 'hello\nA->B\ndisk,from,to\n2,A,C', 1, 0, '"hello"'],
  ['a column of notes', 'disk,from,to,notes\n1,A,B,first', 1, 0, 'the column "notes"'],
  [
    'a column of notes, under a title',
    'Towers\nStep;From;To;Why\n1;A;B;first',
    2,
    0,
    'the column "Why"',
  ],
  [
    "a spreadsheet's error, which is no comment",
    'disk,from,to\n#DIV/0!,A,B\n2,A,C',
    2,
    0,
    '"#DIV/0!"',
  ],
  ['a missing value, which is no comment', '1,A,B\n#N/A,A,C', 2, 1, '"#N/A"'],
  ['a change of notation', 'A->B\n["A","C"]', 2, 1, 'not written like the first'],
  ['a number that may be a step or a disk', '1: A->B\n2: A->C\n1: B->C', 3, 2, '"disk 1"'],
  ['two lists', '[["A","B"]]\n[["A","C"]]', 2, 1, 'a second list'],
  ['two counts', '3\n3\nA->B', 2, 0, 'not one whole move'],
  ['an object with no moves', '{"solution": [["A","B"]]}', 1, 0, 'no list named "moves"'],
  ['moves that are no list', '{"moves": 3}', 1, 0, 'must be a list'],
  ['moves twice', '{"moves": [], "moves": []}', 1, 0, 'twice'],
  ['a comment that never ends', 'A->B /* then\nA->C', 1, 1, 'never ends'],
  ['deep nesting', '['.repeat(10_000), 1, 0, 'nest too deeply'],
  ['an endless word', `A->B\n${'x'.repeat(10_000)}`, 2, 1, 'xxx'],
  ['an answer with no list', 'I would move A->B.', 1, 0, 'No list of moves', ANSWER],
  ['UTF-16', Buffer.from('\uFEFFA->B', 'utf16le'), 1, 0, 'not UTF-8'],
  ['UTF-16 with no mark', Buffer.from(LIST, 'utf16le'), 1, 0, 'not UTF-8', ANSWER],
  ['Latin-1 in a comment', Buffer.from('A->B\n# Lösung\n', 'latin1'), 2, 1, 'not UTF-8'],
];
