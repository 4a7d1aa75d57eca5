// Turns the command-line flags into a puzzle. It does not use zod, which takes longer to load than
// Node takes to start.
import { parseCount } from '../puzzle/count.js';
import { resolvePuzzle } from '../puzzle/puzzle.js';
import type { AlgorithmName } from '../solver/explanation.js';
import { drawPuzzle } from '../solver/random.js';
import { solveNow, type Solution } from '../solver/solution.js';

export interface PuzzleFlags {
  readonly disks?: string;
  readonly from?: string;
  readonly to?: string;
  readonly pegs?: string;
  readonly rules?: string;
  readonly algorithm?: string;
  readonly random?: boolean;
  readonly seed?: string;
}

export interface Chosen {
  readonly solution: Solution;
  /** The seed of the start position, if that was drawn at random. */
  readonly seed?: number;
}

export function choosePuzzle(flags: PuzzleFlags): Chosen {
  const { from, to, rules, random } = flags;
  const [disks, pegs, seed] = (['disks', 'pegs', 'seed'] as const).map((name) =>
    numberOf(name, flags[name]),
  );
  const goal = { disks, to, pegs, rules };
  const drawn = random || seed !== undefined ? drawPuzzle({ ...goal, seed }) : undefined;
  const puzzle = drawn?.puzzle ?? resolvePuzzle({ ...goal, from });
  // The cast is safe, because solving throws for an unknown algorithm.
  const algorithm = flags.algorithm as AlgorithmName | undefined;
  return { solution: solveNow(puzzle, algorithm), seed: drawn?.seed };
}

export function numberOf(name: string, text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(parseCount(name, text));
}

/**
 * Prints the seed of a random start, so that the user can repeat it. It goes to standard error,
 * because standard output holds the moves.
 */
export function printSeed({ solution, seed }: Chosen): void {
  if (seed !== undefined) console.error(`Seed ${seed} starts at ${solution.puzzle.from}.`);
}
