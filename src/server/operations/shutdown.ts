import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { Problem } from '../../protocol/problems.js';
import { drop, type Connections } from '../admission/connections.js';
import type { Timings } from '../timings.js';

const IDLE_SWEEP_MS = 50;

export function shuttingDown(): Problem {
  return new Problem('overloaded', 'The service is shutting down. Try again.', { retryAfter: 1 });
}

/**
 * Makes `app.close()` end in time, whatever clients do. The signal aborts as soon as closing begins.
 * Call this before the WebSocket plugin is registered: closing hooks run in order, and once the
 * plugin's has run, a new stream cannot be told why it is refused.
 */
export function registerShutdown(
  app: FastifyInstance,
  connections: Connections,
  timings: Timings,
): AbortSignal {
  const { server } = app;
  const closing = new AbortController();

  app.addHook('preClose', async () => {
    closing.abort();
    if (!server.listening) return;
    await sleep(timings.noticeMs);

    // Node closes only the connections that are idle at the time of the call, so the call is
    // repeated.
    const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
    const deadline = setTimeout(() => {
      for (const socket of connections.open.keys()) drop(socket);
    }, timings.graceMs);
    server.once('close', () => {
      clearInterval(sweep);
      clearTimeout(deadline);
    });
  });
  return closing.signal;
}
