import { lookup } from 'node:dns/promises';
import type { FastifyInstance } from 'fastify';
import { VERSION } from './package.js';
import type { Settings } from './settings.js';

/** The length of the accept queue. A client that finds it full retries only a second later. */
const BACKLOG = 4096;

/** Resolves to the service's URL. A failure's message is one line that says what to change. */
export async function listen(app: FastifyInstance, settings: Settings): Promise<string> {
  const { HOST, PORT, BASE_PATH } = settings;
  try {
    // Given "localhost", Fastify would open a second server, whose connections nothing would track.
    const { address } = await lookup(HOST, { order: 'ipv4first' });
    const origin = await app.listen({
      host: address,
      port: PORT,
      backlog: BACKLOG,
      listenTextResolver: (url) => `hanoi-service ${VERSION} is listening at ${url}${BASE_PATH}`,
    });
    return origin + BASE_PATH;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${PORT} on ${HOST} is in use. Choose another with --port or PORT.`
        : `Cannot listen on HOST ${HOST}, PORT ${PORT}: ${message}.`,
      { cause },
    );
  }
}
