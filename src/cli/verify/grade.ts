import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { linkTo, MOST_LINKED_BYTES, packList } from '../../protocol/list-link.js';
import { parseQuery } from '../../protocol/parse.js';
import { verifyQuery, type VerifyQuery } from '../../protocol/queries.js';
import { gradeView, solvedView } from '../../protocol/views.js';
import { resolvePuzzle } from '../../puzzle/puzzle.js';
import { Verifier } from '../../reader/verifier.js';
import { Solution } from '../../solver/solution.js';
import { problemOf, type Graded } from './result.js';

export const STANDARD_INPUT = '-';

type Pieces = Iterable<string> | AsyncIterable<Buffer<ArrayBuffer>>;

export function open(file: string): Readable {
  if (file !== STANDARD_INPUT) return createReadStream(file);
  if (process.stdin.isTTY) console.error('Reading from the keyboard. Ctrl-D ends the input.');
  return process.stdin;
}

/** Checks the parameters as `/v1/verify` does, and throws the same problems. */
export function prepare(parameters: object): {
  query: VerifyQuery;
  solution: Solution;
  verifier: Verifier;
} {
  const query = parseQuery(verifyQuery, parameters);
  const solution = new Solution(resolvePuzzle(query), query.algorithm);
  return { query, solution, verifier: new Verifier(solution.puzzle, query) };
}

/**
 * Does as the route does with this query and body, and reads no more of it than it must.
 * With a `page`, that includes as much as a link can hold.
 */
export async function grade(parameters: object, body: Pieces, page?: URL): Promise<Graded> {
  const { query, solution, verifier } = prepare(parameters);
  const kept: BlobPart[] = [];
  let room = page ? MOST_LINKED_BYTES : -1;
  let link: Graded['link'];
  try {
    for await (const piece of body) {
      verifier.write(piece);
      if (room >= 0) kept.push(piece);
      room -= piece.length;
      if (verifier.isDecided && room < 0) break;
    }
    link = page && linkTo(page, solution.puzzle, query, await packList(new Blob(kept)));
    return { outcome: gradeView(solution, verifier.end()), solved: solvedView(solution), link };
  } catch (error) {
    return { outcome: problemOf(error), solved: solvedView(solution), link };
  }
}
