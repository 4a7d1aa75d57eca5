import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { PROBES } from '../../protocol/routes.js';
import type { Clients } from '../clients/clients.js';
import { sendFresh } from '../replies/caching.js';
import { addProbe } from '../routes/add-route.js';

export interface Metrics {
  readonly openStreams: Gauge;
  readonly endedStreams: Counter<'reason'>;
  readonly cutConnections: Counter<'reason'>;
  /** Plain numbers, copied into a counter at each scrape. Raising the counter itself is too slow. */
  readonly movesSent: Record<'http' | 'stream', number>;
}

const LATENCY_BUCKETS = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60];
const ALERTED_STATUSES = [429, 500, 503];
const CUT_REASONS = ['overloaded', 'rate-limited'];
const ALERTED_REASONS = ['internal', ...CUT_REASONS];
const UNMATCHED = 'unmatched';

export function registerMetrics(app: FastifyInstance, clients: Clients): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const requests = new Counter({
    name: 'hanoi_http_requests_total',
    help: 'Replies sent in full.',
    labelNames: ['route', 'status'],
    registers,
  });
  const latency = new Histogram({
    name: 'hanoi_http_request_duration_seconds',
    help: "The time to a reply's last byte.",
    labelNames: ['route'],
    buckets: LATENCY_BUCKETS,
    registers,
  });
  const openStreams = new Gauge({
    name: 'hanoi_open_streams',
    help: 'Open WebSockets.',
    registers,
  });
  const endedStreams = new Counter({
    name: 'hanoi_ended_streams_total',
    help: 'WebSockets that have closed, refused ones included.',
    labelNames: ['reason'],
    registers,
  });
  new Gauge({
    name: 'hanoi_held_bytes',
    help: 'The estimated memory that is held for clients.',
    registers,
    collect(): void {
      this.set(clients.heldBytes);
    },
  });
  const cutConnections = new Counter({
    name: 'hanoi_cut_connections_total',
    help: 'Connections that were closed for want of memory, with no route to answer them.',
    labelNames: ['reason'],
    registers,
  });
  const movesSent = { http: 0, stream: 0 };
  new Counter({
    name: 'hanoi_moves_sent_total',
    help: 'Moves handed to sockets.',
    labelNames: ['transport'],
    registers,
    collect(): void {
      this.reset();
      for (const [transport, count] of Object.entries(movesSent)) this.inc({ transport }, count);
    },
  });

  // Prometheus sees a rise only between two samples, so it would miss a series that begins at 1.
  for (const reason of ALERTED_REASONS) endedStreams.inc({ reason }, 0);
  for (const reason of CUT_REASONS) cutConnections.inc({ reason }, 0);
  const startAtZero = (route: string): void => {
    for (const status of ALERTED_STATUSES) requests.inc({ route, status }, 0);
  };
  startAtZero(UNMATCHED);
  app.addHook('onRoute', ({ url }) => startAtZero(url));

  app.addHook('onResponse', (request, reply, done) => {
    // The route's pattern, never the URL, or clients could create any number of series.
    const route = request.routeOptions.url ?? UNMATCHED;
    requests.inc({ route, status: reply.statusCode });
    latency.observe({ route }, reply.elapsedTime / 1000);
    done();
  });
  addProbe(app, PROBES.metrics, async (_request, reply) =>
    sendFresh(reply.type(registry.contentType), await registry.metrics()),
  );

  return { openStreams, endedStreams, cutConnections, movesSent };
}
