// The least that grading a batch takes: parse each row of standard input, and replay its moves.
// It is plain JavaScript, so that no compiler's start-up is timed with it.
import { readFileSync } from 'node:fs';

const results = [];
for (const line of readFileSync(0, 'utf8').split('\n')) {
  const { id, disks, moves } = JSON.parse(line);
  const stacks = { A: Array.from({ length: disks }, (_, index) => disks - index), B: [], C: [] };
  const isLegal = moves.every(({ disk, from, to }) => {
    const fits = stacks[from].pop() === disk && (stacks[to].at(-1) ?? Infinity) > disk;
    stacks[to].push(disk);
    return fits;
  });
  const isOptimal = isLegal && stacks.C.length === disks && moves.length === 2 ** disks - 1;
  results.push(JSON.stringify({ id, verdict: isOptimal ? 'optimal' : 'other' }));
}
console.log(results.join('\n'));
