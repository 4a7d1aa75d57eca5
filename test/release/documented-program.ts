// A user's program, written as the docs show. It is compiled, never run.
import * as root from 'hanoi-service';
import * as remote from 'hanoi-service/client';

const COLUMNS: Record<root.Peg, number> = { A: 0, B: 1, C: 2 };
const TITLES: Record<remote.AlgorithmName, string> = {
  'closed-form': 'Bits',
  recursive: 'Calls',
  iterative: 'Stack',
  propagation: 'Wishes',
};

function column({ to }: root.Move): number {
  return COLUMNS[to];
}

function heights(stacks: remote.Stacks): number[] {
  return (Object.keys(stacks) as (keyof typeof stacks)[]).map((peg) => COLUMNS[peg]);
}

function title(explanation: root.Explanation | null | undefined): string {
  return explanation ? TITLES[explanation.algorithm] : '';
}

function blame({ reason }: NonNullable<remote.VerifyReply['fault']>): number {
  switch (reason) {
    case 'no-such-peg':
    case 'same-peg':
    case 'empty-peg':
      return 1;
    case 'wrong-disk':
    case 'larger-on-smaller':
      return 2;
  }
}

export function locally(options: root.SolveOptions, placement: root.Placement): unknown[] {
  const puzzle: root.Puzzle = root.randomPuzzle({ disks: 5, seed: 7, distance: 3n }).puzzle;
  const solved: root.Solved = root.solve(puzzle);
  const same: root.Solved = root.solve(options);
  const hint: root.Hint = same.hint(placement);
  const position: root.Position = solved.positionAt(2);
  const drawn = root.solve(root.randomPuzzle({ disks: 4 }).puzzle);
  // @ts-expect-error: a misspelt option.
  root.solve({ disks: 3, form: 'B' });
  return [
    [...solved.moves(), ...same.moves(1n), ...drawn.moves()].map(column),
    hint.move && column(hint.move),
    hint.remaining + solved.totalMoves,
    title(solved.explain(0)),
    options.algorithm && TITLES[options.algorithm],
    root.solve({ from: position, to: { A: [3], C: [2, 1] } }),
    new root.PuzzleError('disks', 'Too many.').field,
  ];
}

export async function remotely(client: remote.HanoiClient, options: remote.PuzzleOptions) {
  const summary: remote.SummaryReply = await client.summary(options);
  const whole: remote.SolutionReply = await client.solution(summary.puzzle);
  const random: remote.RandomReply = await client.random({ disks: 4, distance: 3 });
  const page = await client.page({ ...random.puzzle, offset: 1n, limit: 2 });
  const at: remote.PositionReply = await client.position({ ...page.puzzle, offset: 0 });
  const why: remote.ExplainReply = await client.explain({ disks: 3, algorithm: 'iterative' });
  const hint: remote.HintReply = await client.hint({ position: [[3], [2], [1]] });
  const grade = await client.verify({ disks: 2, moves: whole.moves, firstPeg: 0 });
  const remaining: bigint = grade.remaining + hint.remaining + summary.yearsAtOneMovePerSecond;
  for await (const move of client.moves(options)) column(move);
  // @ts-expect-error: a misspelt option.
  await client.page({ disks: 3, limt: 2 });
  return [
    [...whole.moves, ...page.moves].map(column),
    [at.move, hint.move].map((move) => move && column(move)),
    heights(at.stacks),
    title(why.explanation),
    grade.fault && blame(grade.fault),
    remaining,
  ];
}

export async function live(client: remote.HanoiClient, options: remote.StreamOptions) {
  const stream: remote.MoveStream = client.stream(options);
  const rate: remote.Rate = 'max';
  stream.setRate(rate);
  for await (const move of client.stream({ disks: 3 }).moves()) column(move);
  for await (const received of stream) {
    const event: remote.StreamEvent = received;
    if (event.type === 'state') heights(event.stacks);
    if (event.type === 'moves') title(event.moves.map(column) && event.explanation);
    if (event.type === 'disconnected' && event.error?.code === 'overloaded') stream.close();
  }
}

/** Options of no known type, as `JSON.parse` gives them. */
export async function untyped(client: remote.HanoiClient, text: string): Promise<unknown[]> {
  const move: root.Move | null = root.solve(JSON.parse(text)).moveAt(0);
  const remaining: bigint = (await client.verify(JSON.parse(text))).remaining;
  const moves: root.Move[] = (await client.page({ ...JSON.parse(text), limit: 3 })).moves;
  return [move, remaining, moves];
}

export async function variants(client: remote.HanoiClient): Promise<unknown[]> {
  const { puzzle } = root.randomPuzzle({ disks: 5, pegs: 4 });
  const move: remote.Move<remote.AnyPeg> | null = root
    .solve(puzzle)
    .hint({ D: [5, 4, 3, 2, 1] }).move;
  // @ts-expect-error: the puzzle may have more pegs than three.
  const narrow: remote.Move | null = root.solve(puzzle).moveAt(0);
  const page: remote.PageReply<remote.AnyPeg> = await client.page({
    ...puzzle,
    algorithm: 'search',
  });
  const { stacks } = await client.position(page.puzzle);
  const { fault, remaining } = await client.verify({ disks: 1, rules: 'adjacent', moves: 'AC' });
  for await (const event of client.stream({ disks: 9, pegs: 5 })) {
    if (event.type === 'moves' && event.explanation?.algorithm === 'frame-stewart') break;
  }
  // @ts-expect-error: it is null where it is not known.
  const known: bigint = remaining;
  return [move, narrow, known, stacks.D, page.provenShortest, fault?.reason === 'forbidden-move'];
}

export function isTooHard(error: unknown): boolean {
  const isOurs = error instanceof root.PuzzleError || error instanceof remote.HanoiError;
  return isOurs && error.code === 'puzzle-too-hard';
}

const client = new remote.HanoiClient('http://localhost:3000', {
  headers: { authorization: 'Bearer t' },
});

export async function untilBreak(): Promise<void> {
  for (let offset = 0n; ;) {
    const page = await client.page({ disks: 12, offset });
    if (page.nextOffset === null) break;
    offset = page.nextOffset;
  }
}

export async function untilNull(saved: string): Promise<void> {
  let offset: bigint | string | null = saved;
  while (offset !== null) {
    const page: remote.PageReply = await client.page({ disks: 12, offset });
    offset = page.nextOffset;
  }
}

export function resume(offset: string): unknown[] {
  client.stream({ disks: 64, offset }).seek(offset);
  return [client.moves({ disks: 64, offset, retries: 3 }), root.solve({ disks: 64 }).moves(offset)];
}

export function needsLogin(error: unknown): boolean {
  return error instanceof remote.HttpError && error.status === 401;
}

export const RETRIED: root.ErrorCode[] = ['overloaded', 'rate-limited', 'puzzle-too-hard'];
