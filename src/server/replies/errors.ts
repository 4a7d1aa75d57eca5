import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Problem, PROBLEM_MEDIA_TYPE, toProblem } from '../../protocol/problems.js';
import { quote } from '../../puzzle/wording.js';

/**
 * The statuses of a failed `If-Match` or `Range` on a static file. They are sent with no problem
 * body.
 */
const FILE_STATUSES = [412, 416];

export function registerErrors(app: FastifyInstance, basePath: string): void {
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    const allowed = ['GET', 'HEAD', 'POST'].filter((method) => app.hasRoute({ method, url: path }));
    if (allowed.length === 0 || allowed.includes(request.method)) {
      throw new Problem(
        'not-found',
        `There is nothing at ${quote(path)}. ${basePath}/docs lists the routes.`,
      );
    }
    reply.header('allow', allowed.join(', '));
    throw new Problem(
      'method-not-allowed',
      `Use ${allowed.join(' or ')} on ${path}, not ${request.method}.`,
    );
  });
}

/**
 * Logs an error, and returns the problem to send. Only the service's own failures are logged at
 * level `error`.
 */
export function reportError(error: unknown, log: FastifyRequest['log']): Problem {
  const problem = toProblem(error);
  if (problem.body.code === 'internal') log.error({ err: error }, 'failed to answer');
  else log.debug({ code: problem.body.code }, 'refused');
  return problem;
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode = 500, headers = {} } = error as FastifyError & { headers?: object };
  if (FILE_STATUSES.includes(statusCode)) {
    return void reply.code(statusCode).headers(headers).send();
  }

  // Fastify and its plugins mark a client's mistake, such as a malformed URL, by its status.
  const isClientMistake = statusCode < 500;
  const cause = isClientMistake
    ? new Problem(
        'invalid-request',
        `Check the request's URL and headers: ${quote(error.message)}.`,
      )
    : error;
  const { body } = reportError(cause, request.log);

  if (body.retryAfter) reply.header('retry-after', body.retryAfter);
  reply
    .removeHeader('etag')
    .header('cache-control', 'no-store')
    .code(body.status)
    .type(PROBLEM_MEDIA_TYPE)
    .send(body);
}

/** Answers and closes a socket that has no request for Fastify to reply to. */
export function writeProblem(socket: Duplex, { body }: Problem, ...headers: string[]): void {
  const text = JSON.stringify(body);
  const head = [
    `HTTP/1.1 ${body.status} ${STATUS_CODES[body.status]}`,
    'Connection: close',
    'Cache-Control: no-store',
    `Content-Type: ${PROBLEM_MEDIA_TYPE}`,
    `Content-Length: ${Buffer.byteLength(text)}`,
    ...(body.retryAfter ? [`Retry-After: ${body.retryAfter}`] : []),
    ...headers,
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${text}`);
  socket.destroy();
}
