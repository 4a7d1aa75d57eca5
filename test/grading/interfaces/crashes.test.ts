import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verify } from '../../../src/index.js';
import { launch } from '../../support/process.js';
import { scratchFolder } from '../../support/scratch.js';

const MOVE = 'Move disk 1 from A to C\n';
const PYTHON = `Traceback (most recent call last):
  File "hw/pegs.py", line 9, in <module>
    carry(size, 'A', 'C', 'B')
  File "hw/pegs.py", line 4, in carry
    print("Move disk 2 from A to B")
  File "hw/pegs.py", line 3, in carry
    carry(size - 1, here, spare, there)
  [Previous line repeated 994 more times]
RecursionError: maximum recursion depth exceeded
`;

test.each([
  [PYTHON, 'RecursionError: maximum recursion depth exceeded'],
  [
    '  File "pegs.py", line 2\n    print "A -> B"\n    ^^^^^\nSyntaxError: Missing parentheses',
    'SyntaxError: Missing',
  ],
  [
    `Exception in thread "main" java.lang.StackOverflowError\n${'\tat Pegs.carry(Pegs.java:2)\n\tat Pegs.carry(Pegs.java:1)\n'.repeat(4)}`,
    'java.lang.StackOverflowError',
  ],
  ['Segmentation fault (core dumped)\n', 'Segmentation fault'],
  ['run.sh: line 2:  4120 Killed                  ./pegs\n', 'Killed'],
])('a report is quoted, and never read as moves (%#)', (report, error) => {
  for (const [before, legalMoves] of [
    ['', 0],
    ['Height?\n', 0],
    [MOVE, 1],
  ]) {
    for (const pattern of legalMoves ? [undefined, 'from {from} to {to}'] : [undefined]) {
      expect(verify({ disks: 3, moves: before + report, pattern })).toMatchObject({
        verdict: 'unfinished',
        legalMoves,
        feedback: { cause: 'crashed', text: expect.stringContaining(error) },
      });
    }
  }
});

test("Node's own report is known, after a prompt on its line", async () => {
  const file = `${scratchFolder()}/pegs.js`;
  writeFileSync(file, "carry('A -> B', 'A -> C');");
  const { stderr } = await launch([process.execPath, file]).exited;
  expect(verify({ disks: 3, moves: `Height? ${stderr}` })).toMatchObject({
    legalMoves: 0,
    feedback: { cause: 'crashed', text: expect.stringContaining('ReferenceError: carry is not') },
  });
});

test('a solution that crashes afterwards passes, and moves below a report are read', () => {
  for (const moves of [MOVE + PYTHON, `Height? ${PYTHON}${MOVE}`]) {
    expect(verify({ disks: 1, moves })).toMatchObject({
      verdict: 'optimal',
      feedback: { cause: null },
    });
  }
  expect(verify({ disks: 2, moves: PYTHON + MOVE }).feedback.cause).toBeNull();
});
