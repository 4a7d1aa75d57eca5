// The stream as server-sent events.
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { toProblem } from '../../protocol/problems.js';
import type { EventsQuery } from '../../protocol/queries.js';
import { ROUTES } from '../../protocol/routes.js';
import { DIGITS } from '../../puzzle/count.js';
import { badValue } from '../../puzzle/puzzle-error.js';
import type { Solution } from '../../solver/solution.js';
import { sendFresh } from '../replies/caching.js';
import { sendError } from '../replies/errors.js';
import { EVENT_HEADERS, formatEvent } from '../stream/event-viewer.js';
import type { Streams } from '../stream/streams.js';
import { httpRequester, withSolution } from '../scheduler/steps.js';
import { addRoute } from './add-route.js';

export function eventsRoute(api: FastifyInstance, streams: Streams): void {
  function answer(solution: Solution, query: EventsQuery, reply: FastifyReply): void {
    const resumeAt = resumeOffset(reply.request);
    // With `startAt`, the offset belongs to the timetable, and a viewer always joins at the live move.
    const offset = query.startAt === undefined ? (resumeAt ?? query.offset) : query.offset;
    solution.checkOffset(offset);

    // Only this status stops an `EventSource` from connecting again without an error.
    if (resumeAt === solution.totalMoves) sendFresh(reply.code(204), undefined);
    else if (reply.request.method === 'HEAD') reply.headers(EVENT_HEADERS).send();
    else streams.acceptEvents(solution, { ...query, offset }, reply);
  }

  addRoute(
    api,
    ROUTES.events,
    (query, reply) =>
      withSolution(httpRequester(reply), query, (solution) => answer(solution, query, reply)),
    { compress: false, errorHandler: sendEventsError },
  );
}

function lastEventId({ headers }: FastifyRequest): string {
  return String(headers['last-event-id'] ?? '');
}

function resumeOffset(request: FastifyRequest): bigint | undefined {
  const id = lastEventId(request);
  if (id === '') return undefined;
  if (DIGITS.test(id)) return BigInt(id);
  throw badValue('Last-Event-ID', 'the id of an event, which is an offset in plain digits', id);
}

/**
 * An `EventSource` gives up for good on an error status. So a viewer that is reconnecting, and only
 * has to wait, gets the problem as an event.
 */
function sendEventsError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { body } = toProblem(error);
  const id = lastEventId(request);
  if (!body.retryAfter || !DIGITS.test(id)) return sendError(error, request, reply);
  reply
    .code(200)
    .headers(EVENT_HEADERS)
    .send(formatEvent({ ...body, type: 'error' }, id));
}
