import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Verifier } from '../../notation/verifier.js';
import { parseQuery } from '../../protocol/parse.js';
import { Problem } from '../../protocol/problems.js';
import { verifyQuery } from '../../protocol/queries.js';
import type { VerifyReply } from '../../protocol/replies.js';
import { formatCount } from '../../puzzle/wording.js';
import { sendFresh } from '../caching.js';
import type { Context } from '../context.js';
import { lingerOnUpload } from '../linger.js';
import { bulkWork } from '../turns.js';
import { solutionOf, solvedView } from '../views.js';

export function verifyRoute(api: FastifyInstance, { settings, timings }: Context): void {
  const options = { compress: false, onSend: lingerOnUpload(timings.lingerMs) } as const;

  api.post('/verify', options, async (request, reply) => {
    const query = parseQuery(verifyQuery, request.query);
    const solution = solutionOf(query);
    const verifier = new Verifier(solution.puzzle, query);

    for await (const bytes of readBody(request.raw, settings.MAX_VERIFY_BYTES)) {
      await bulkWork.run(() => verifier.write(bytes));
      if (verifier.isDecided) break;
    }

    const grade = verifier.end();
    const body: VerifyReply = {
      ...solvedView(solution),
      ...grade,
      remaining: String(grade.remaining),
    };
    return sendFresh(reply, body);
  });
}

/** Leaves the request open when its reader stops early, so that a reply can still be sent. */
async function* readBody(request: IncomingMessage, maxBytes: number): AsyncGenerator<Buffer> {
  const tooLarge = (): Problem =>
    new Problem(
      'too-large',
      `A body may have ${formatCount(maxBytes)} bytes. Write the moves more briefly (a line such as AC takes 3), or verify the list in parts, each from the position that the last one reached.`,
    );
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge();

  let room = maxBytes;
  try {
    for await (const bytes of request.iterator({
      destroyOnReturn: false,
    }) as AsyncIterable<Buffer>) {
      yield bytes.subarray(0, room);
      room -= bytes.length;
      if (room < 0) break;
    }
  } catch {
    throw new Problem('invalid-request', 'The upload broke off before its end. Send it again.');
  }
  if (room < 0) throw tooLarge();
}
