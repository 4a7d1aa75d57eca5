/** A stack, bottom first, with three or more disks in a row written as one range: `9 7–4 2 1`. */
export function runsOf(stack: readonly number[]): string[] {
  const runs: number[][] = [];
  for (const disk of stack) {
    const run = runs.at(-1);
    if (run?.at(-1) === disk + 1) run.push(disk);
    else runs.push([disk]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
}
