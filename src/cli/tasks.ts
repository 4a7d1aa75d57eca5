import { tasksOf, type Task } from '../tasks/tasks.js';
import { numberOf } from './flags.js';
import { print } from './output.js';

type Flags = Partial<
  Record<'count' | 'disks' | 'from' | 'to' | 'moves' | 'pegs' | 'rules' | 'seed', string>
>;

export function tasks(flags: Flags): Promise<void> {
  const [count, pegs, seed] = (['count', 'pegs', 'seed'] as const).map((name) =>
    numberOf(name, flags[name]),
  );
  return print(jsonLines(tasksOf({ ...flags, count, pegs, seed })));
}

function* jsonLines(rows: Iterable<Task>): Generator<string> {
  for (const row of rows) yield `${JSON.stringify(row)}\n`;
}
