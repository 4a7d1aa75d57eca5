// A user's program that names `pegs` or `rules`, and so gets the wider types. Compiled, never run.
import { PuzzleError, randomPuzzle, solve, type AnyPeg, type Move } from 'hanoi-service';
import { HanoiError, type HanoiClient, type PageReply } from 'hanoi-service/client';

export async function variants(client: HanoiClient): Promise<unknown[]> {
  const { puzzle } = randomPuzzle({ disks: 5, pegs: 4 });
  const move: Move<AnyPeg> | null = solve(puzzle).hint({ D: [5, 4, 3, 2, 1] }).move;
  // @ts-expect-error: the puzzle may have more pegs than three.
  const narrow: Move | null = solve(puzzle).moveAt(0);
  const page: PageReply<AnyPeg> = await client.page({ ...puzzle, algorithm: 'search' });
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
  const isOurs = error instanceof PuzzleError || error instanceof HanoiError;
  return isOurs && error.code === 'puzzle-too-hard';
}
