import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { Verifier } from '../../reader/verifier.js';
import { parseQuery } from '../../protocol/parse.js';
import { verifyQuery } from '../../protocol/queries.js';
import type { VerifyReply } from '../../protocol/replies.js';
import { gradeView } from '../../protocol/views.js';
import { resolvePuzzle } from '../../puzzle/puzzle.js';
import { Solution } from '../../solver/solution.js';

export const STANDARD_INPUT = '-';

type Pieces = Iterable<string> | AsyncIterable<Uint8Array>;

export function open(file: string): Readable {
  if (file !== STANDARD_INPUT) return createReadStream(file);
  if (process.stdin.isTTY) console.error('Reading from the keyboard. Ctrl-D ends the input.');
  return process.stdin;
}

/** Checks the parameters as `/v1/verify` does, and throws the same problems. */
export function prepare(parameters: object): { solution: Solution; verifier: Verifier } {
  const query = parseQuery(verifyQuery, parameters);
  const solution = new Solution(resolvePuzzle(query), query.algorithm);
  return { solution, verifier: new Verifier(solution.puzzle, query) };
}

/** Does as the route does with this query and body, and reads no more of it than it must. */
export async function grade(parameters: object, body: Pieces): Promise<VerifyReply> {
  const { solution, verifier } = prepare(parameters);
  for await (const piece of body) {
    verifier.write(piece);
    if (verifier.isDecided) break;
  }
  return gradeView(solution, verifier.end());
}
