// From flags to a puzzle. zod is left out: loading it takes longer than starting Node.
import { exact } from '../puzzle/count.js';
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
  /** Set when the start was drawn. */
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
  // `Solution` refuses a name that it does not know.
  const algorithm = flags.algorithm as AlgorithmName | undefined;
  return { solution: solveNow(puzzle, algorithm), seed: drawn?.seed };
}

export function numberOf(name: string, text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(exact(name, text));
}

/** Tells the user how to draw a random start again. Standard output is kept for the moves. */
export function printSeed({ solution, seed }: Chosen): void {
  if (seed !== undefined) console.error(`Seed ${seed} starts at ${solution.puzzle.from}.`);
}
