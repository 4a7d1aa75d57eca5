import compress from '@fastify/compress';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { acceptConnections, type Connections } from './clients/accept.js';
import { matcherOf } from './clients/address.js';
import { admitUnrouted, registerAdmission, sendRefusal } from './clients/admission.js';
import { Clients } from './clients/clients.js';
import { MAX_HEAD_BYTES } from './clients/footprint.js';
import { registerRateLimit } from './clients/rate-limit.js';
import { startWatchdog } from './clients/watchdog.js';
import type { Context } from './context.js';
import { registerMetrics } from './operations/metrics.js';
import { registerShutdown } from './operations/shutdown.js';
import { registerCaching } from './replies/caching.js';
import { registerErrors, sendError } from './replies/errors.js';
import { registerHeaders, requestId, setUnroutedHeaders } from './replies/headers.js';
import { healthRoutes } from './routes/health.js';
import { moveListRoutes } from './routes/move-lists.js';
import { puzzleRoutes } from './routes/puzzles.js';
import { keepQueryText } from './routes/query.js';
import { streamRoute } from './routes/stream.js';
import { verifyRoute } from './routes/verify.js';
import type { Settings } from './settings.js';
import { docsRoutes } from './site/docs.js';
import { pageRoutes } from './site/page.js';
import { registerUpgrades, StreamAwareRequest } from './stream/upgrade.js';
import { TIMINGS, type Timings } from './timings.js';

export interface AppOptions {
  readonly logger?: FastifyBaseLogger;
  readonly timings?: Partial<Timings>;
}

export async function buildApp(
  settings: Settings,
  options: AppOptions = {},
): Promise<FastifyInstance> {
  const timings = { ...TIMINGS, ...options.timings };
  const isProxy = matcherOf(settings.TRUST_PROXY);
  const app = Fastify({
    loggerInstance: options.logger,
    http: {
      IncomingMessage: StreamAwareRequest,
      maxHeaderSize: MAX_HEAD_BYTES,
      requireHostHeader: false,
    },
    connectionTimeout: timings.stallMs,
    trustProxy: settings.TRUST_PROXY.length > 0 && isProxy,
    routerOptions: { querystringParser: keepQueryText },
    genReqId: requestId,
    // A malformed URL skips every hook and the error handler.
    frameworkErrors(error, request, reply) {
      admitUnrouted(connections, reply);
      setUnroutedHeaders(reply, settings.CORS_ORIGIN);
      sendError(error, request, reply);
    },
    return503OnClosing: false,
  });

  // Declared again without `hasBody`, so that Fastify parses no body. /v1/verify reads its own.
  for (const method of app.supportedMethods) app.addHttpMethod(method, { overrideExisting: true });

  const clients = new Clients(settings, (client, reason) => {
    context.metrics.cutConnections.inc({ reason });
    app.log.info({ client: client.key, reason }, 'cut a connection');
  });
  const connections: Connections = acceptConnections(app.server, clients, isProxy);
  startWatchdog(app, connections, timings.stallMs);
  const closing = registerShutdown(app, connections, timings);

  registerAdmission(app, clients, connections, timings.queueMs);
  registerErrors(app);
  registerCaching(app);
  await registerHeaders(app, settings.CORS_ORIGIN);
  await registerUpgrades(app);
  app.addHook('onRequest', sendRefusal);
  await app.register(compress, {
    encodings: ['gzip'],
    zlibOptions: { level: 1 },
    // Up to here a reply is compressed in its client's turn, and not in the threads that all share.
    syncThreshold: 512 * 1024,
    customTypes: /^text\/|json|yaml/,
    globalDecompression: false,
  });

  const context: Context = { settings, timings, closing, metrics: registerMetrics(app, clients) };
  healthRoutes(app, context);
  pageRoutes(app);
  await docsRoutes(app);
  await app.register(async (api) => {
    await registerRateLimit(api, settings.RATE_LIMIT);
    puzzleRoutes(api);
    moveListRoutes(api, context);
    streamRoute(api, context);
    verifyRoute(api, context);
  });
  return app;
}
