import type { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { startGrading } from '../../grading/grading.js';
import { Problem } from '../../protocol/problems.js';
import type { VerifyQuery } from '../../protocol/queries.js';
import { ROUTES } from '../../protocol/routes.js';
import { gradeView } from '../../protocol/views.js';
import { formatCount } from '../../puzzle/wording.js';
import type { Solution } from '../../solver/solution.js';
import { lookAheadBytes, solutionBytes } from '../admission/charges.js';
import type { Context } from '../context.js';
import { sendFresh } from '../replies/caching.js';
import { httpRequester, runSteps, withSolution } from '../scheduler/steps.js';
import { addRoute } from './add-route.js';
import { discardRestOfUpload } from './discard-upload.js';

/**
 * The body is graded in slices of this size. One takes under a millisecond, and about 100 ms for
 * the costliest text and pattern.
 */
export const SLICE_BYTES = 8 * 1024;

export function verifyRoute(api: FastifyInstance, { settings, timings }: Context): void {
  async function grade(query: VerifyQuery, solution: Solution, reply: FastifyReply): Promise<void> {
    const grading = startGrading(solution, query);
    const { request } = reply;
    const requester = httpRequester(reply);
    request.charge.reserve(2 * solutionBytes(solution.puzzle));
    let chargedBytes = 0;
    // While a slice waits for its turn, no more is read, and TCP slows its sender down.
    for await (const slice of readBody(request.raw, settings.MAX_VERIFY_BYTES)) {
      await requester.lane.run(() => grading.write(slice));
      const heldBytes = lookAheadBytes(grading.heldRecords);
      request.charge.reserve(heldBytes - chargedBytes);
      chargedBytes = heldBytes;
      if (request.socket.destroyed) return;
    }
    await requester.lane.run(() =>
      runSteps(requester, grading.end(), (outcome) => {
        if ('error' in outcome) throw outcome.error;
        sendFresh(reply, gradeView(solution, outcome.grade));
      }),
    );
  }

  addRoute(
    api,
    ROUTES.verify,
    (query, reply) =>
      withSolution(httpRequester(reply), query, (solution) => grade(query, solution, reply)),
    { compress: false, onSend: discardRestOfUpload(timings.lingerMs) },
  );
}

/**
 * Yields the body in slices. If it is too large, the request is left open, so that the error can
 * still be sent.
 */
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
      const allowed = bytes.subarray(0, room);
      for (let start = 0; start < allowed.length; start += SLICE_BYTES) {
        yield allowed.subarray(start, start + SLICE_BYTES);
      }
      room -= bytes.length;
      if (room < 0) break;
    }
  } catch {
    throw new Problem('invalid-request', 'The upload broke off before its end. Send it again.');
  }
  if (room < 0) throw tooLarge();
}
