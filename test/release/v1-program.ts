// A user's program, written against the types of version 1.0.0. It is compiled, never run.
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
  const same: ReturnType<typeof root.solve> = root.solve(options);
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

/** Types taken from the methods themselves, a subclass, and a stand-in for tests. */
type Page = Awaited<ReturnType<remote.HanoiClient['page']>>;

export class Logged extends remote.HanoiClient {
  override async page(options: Parameters<remote.HanoiClient['page']>[0]): Promise<Page> {
    const page: remote.PageReply = await super.page(options);
    console.log(page.moves.map(column));
    return page;
  }
}

export function standIn(page: Page): Pick<remote.HanoiClient, 'page'> {
  return { page: () => Promise.resolve(page) };
}

/** Options of no known type, as `JSON.parse` gives them. */
export async function untyped(client: remote.HanoiClient, text: string): Promise<unknown[]> {
  const move: root.Move | null = root.solve(JSON.parse(text)).moveAt(0);
  const remaining: bigint = (await client.verify(JSON.parse(text))).remaining;
  const moves: root.Move[] = (await client.page({ ...JSON.parse(text), limit: 3 })).moves;
  return [move, remaining, moves];
}

function status({ code }: root.PuzzleError): number {
  switch (code) {
    case 'invalid-request':
      return 400;
    case 'offset-out-of-range':
    case 'algorithm-not-applicable':
      return 422;
  }
}

export function caught(error: unknown, texts: Record<remote.HanoiError['code'], string>): unknown {
  const describe = ({ code }: remote.HanoiError): string => texts[code];
  if (error instanceof root.PuzzleError) return status(error);
  return error instanceof remote.HanoiError && describe(error);
}
