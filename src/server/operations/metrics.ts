import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Clients } from '../admission/clients.js';
import { VERSION } from '../package.js';
import { longestWaitMs } from '../scheduler/lanes.js';

const UNMATCHED = 'unmatched';

// These series are created at 0. Prometheus sees an increase only between two samples, so it would
// miss the first event of a new series.
const ALERTED_STATUSES = [429, 500, 503];
const CUT_REASONS = ['overloaded', 'rate-limited'];
const ALERTED_REASONS = ['internal', ...CUT_REASONS];

export class Metrics {
  readonly registry = new Registry();
  readonly requestWaits = new Histogram({
    ...this.#named('hanoi_request_wait_seconds', "A request's wait for its client's turn."),
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 5, 15],
  });
  readonly openStreams = new Gauge(
    this.#named('hanoi_open_streams', 'Open WebSockets and event streams.'),
  );
  readonly endedStreams = new Counter({
    ...this.#named('hanoi_ended_streams_total', 'Closed streams, and refused WebSockets.'),
    labelNames: ['reason'],
  });
  readonly cutConnections = new Counter({
    ...this.#named('hanoi_cut_connections_total', 'Connections closed for want of memory.'),
    labelNames: ['reason'],
  });
  /**
   * These are plain numbers that are copied into a counter at each scrape, because `Counter.inc` is
   * too slow to call for each move.
   */
  readonly movesSent = { http: 0, stream: 0 };

  constructor(clients: Clients) {
    collectDefaultMetrics({ register: this.registry });
    new Gauge({
      ...this.#named('hanoi_build_info', 'Always 1. Its label gives the version.'),
      labelNames: ['version'],
    }).set({ version: VERSION }, 1);
    const longestWait: Gauge = new Gauge({
      ...this.#named('hanoi_longest_wait_seconds', 'How long the oldest waiting work has waited.'),
      collect: (): void => longestWait.set(longestWaitMs() / 1000),
    });
    const held: Gauge = new Gauge({
      ...this.#named('hanoi_held_bytes', 'The estimated memory that is held for clients.'),
      collect: (): void => held.set(clients.heldBytes),
    });
    const moves: Counter = new Counter({
      ...this.#named('hanoi_moves_sent_total', 'Moves handed to sockets.'),
      labelNames: ['transport'],
      collect: (): void => {
        moves.reset();
        for (const [transport, sent] of Object.entries(this.movesSent)) {
          moves.inc({ transport }, sent);
        }
      },
    });
    for (const reason of ALERTED_REASONS) this.endedStreams.inc({ reason }, 0);
    for (const reason of CUT_REASONS) this.cutConnections.inc({ reason }, 0);
  }

  countReplies(app: FastifyInstance, basePath: string): void {
    const requests = new Counter({
      ...this.#named('hanoi_http_requests_total', 'Replies sent in full.'),
      labelNames: ['route', 'status'],
    });
    const durations = new Histogram({
      ...this.#named('hanoi_http_request_duration_seconds', "The time to a reply's last byte."),
      labelNames: ['route'],
      buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    });

    // The labels are the same under any base path, so that one dashboard fits every deployment.
    const labelOf = (url: string): string =>
      url.startsWith(`${basePath}/`) ? url.slice(basePath.length) : url;
    const startAtZero = (route: string): void => {
      for (const status of ALERTED_STATUSES) requests.inc({ route, status }, 0);
    };
    startAtZero(UNMATCHED);
    app.addHook('onRoute', ({ url }) => startAtZero(labelOf(url)));

    app.addHook('onResponse', (request, reply, done) => {
      // The label is the route's pattern. With the URL, clients could create any number of series.
      const route = labelOf(request.routeOptions.url ?? UNMATCHED);
      requests.inc({ route, status: reply.statusCode });
      durations.observe({ route }, reply.elapsedTime / 1000);
      done();
    });
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name, help, registers: [this.registry] };
  }
}
