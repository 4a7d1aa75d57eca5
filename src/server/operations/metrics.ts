import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Clients } from '../clients/clients.js';
import { longestWaitMs } from '../work/lanes.js';

export interface Metrics {
  readonly registry: Registry;
  readonly requestWaits: Histogram;
  readonly openStreams: Gauge;
  readonly endedStreams: Counter<'reason'>;
  readonly cutConnections: Counter<'reason'>;
  /** Plain numbers, copied into a counter at each scrape. Raising the counter itself is too slow. */
  readonly movesSent: Record<'http' | 'stream', number>;
}

const SECONDS_BUCKETS = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60];
const WAIT_BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 5, 15];
const UNMATCHED = 'unmatched';

// These series begin at 0. Prometheus sees a rise only between two samples, so it would miss the
// first event of one that began at 1.
const ALERTED_STATUSES = [429, 500, 503];
const CUT_REASONS = ['overloaded', 'rate-limited'];
const ALERTED_REASONS = ['internal', ...CUT_REASONS];

export function createMetrics(clients: Clients): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const requestWaits = new Histogram({
    name: 'hanoi_request_wait_seconds',
    help: "The time that a request waited for its client's turn.",
    buckets: WAIT_BUCKETS,
    registers,
  });
  new Gauge({
    name: 'hanoi_longest_wait_seconds',
    help: 'How long the oldest waiting work has waited: a request, an upload, a download or a move.',
    registers,
    collect(): void {
      this.set(longestWaitMs() / 1000);
    },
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

  for (const reason of ALERTED_REASONS) endedStreams.inc({ reason }, 0);
  for (const reason of CUT_REASONS) cutConnections.inc({ reason }, 0);
  return { registry, requestWaits, openStreams, endedStreams, cutConnections, movesSent };
}

export function countReplies(app: FastifyInstance, { registry }: Metrics): void {
  const requests = new Counter({
    name: 'hanoi_http_requests_total',
    help: 'Replies sent in full.',
    labelNames: ['route', 'status'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'hanoi_http_request_duration_seconds',
    help: "The time to a reply's last byte.",
    labelNames: ['route'],
    buckets: SECONDS_BUCKETS,
    registers: [registry],
  });

  const startAtZero = (route: string): void => {
    for (const status of ALERTED_STATUSES) requests.inc({ route, status }, 0);
  };
  startAtZero(UNMATCHED);
  app.addHook('onRoute', ({ url }) => startAtZero(url));

  app.addHook('onResponse', (request, reply, done) => {
    // The route's pattern, never the URL, or clients could create any number of series.
    const route = request.routeOptions.url ?? UNMATCHED;
    requests.inc({ route, status: reply.statusCode });
    durations.observe({ route }, reply.elapsedTime / 1000);
    done();
  });
}
