import type { FastifyInstance, InjectOptions } from 'fastify';
import {
  Problem,
  toProblem,
  type ProblemBody,
  type ProblemCode,
} from '../../src/protocol/problems.js';
import { shuttingDown } from '../../src/server/operations/shutdown.js';

/** A request that meets each problem, or the problem itself where no single request does. */
const SOURCES: Record<ProblemCode, string | InjectOptions | Problem> = {
  'invalid-request': '/v1/summary?disks=3&to=3',
  'unreadable-moves': { method: 'POST', url: '/v1/verify?disks=2', body: 'A->B\nA->\nB->C\n' },
  'forbidden-origin': new Problem(
    'forbidden-origin',
    'Pages from "https://example.com" may not open streams here.',
  ),
  'not-found': '/v1/solve',
  'method-not-allowed': { method: 'DELETE', url: '/v1/summary' },
  'too-large': {
    method: 'POST',
    url: '/v1/verify?disks=2',
    headers: { 'content-length': 2 ** 30 },
  },
  'offset-out-of-range': '/v1/position?disks=3&offset=8',
  'algorithm-not-applicable': '/v1/summary?to=ABC&algorithm=propagation',
  'puzzle-too-hard': '/v1/summary?pegs=4&from=ABCABCABCABCABCABCA',
  'solution-too-long': '/v1/solution?disks=64',
  'upgrade-required': '/v1/stream?disks=3',
  'rate-limited': new Problem(
    'rate-limited',
    'A client may make 60,000 requests a minute. Try again in 12 s.',
    { retryAfter: 12 },
  ),
  internal: toProblem(new Error()),
  overloaded: shuttingDown(),
};

export async function problemExample(
  app: FastifyInstance,
  code: ProblemCode,
): Promise<ProblemBody> {
  const source = SOURCES[code];
  const body =
    source instanceof Problem ? source.body : (await app.inject(source)).json<ProblemBody>();
  if (body.code !== code) throw new Error(`The example of ${code} gives ${JSON.stringify(body)}.`);
  return body;
}
