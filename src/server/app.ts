import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { matcherOf } from './admission/address.js';
import { registerAdmission, sendRefusal } from './admission/admission.js';
import { Clients } from './admission/clients.js';
import { Connections } from './admission/connections.js';
import { registerRateLimit } from './admission/rate-limit.js';
import { startWatchdog } from './admission/watchdog.js';
import type { Context } from './context.js';
import { allowHalfOpen } from './node-quirks.js';
import { Metrics } from './operations/metrics.js';
import { registerShutdown } from './operations/shutdown.js';
import { registerEncoding } from './replies/encoding.js';
import { registerErrors, sendError } from './replies/errors.js';
import { registerHeaders, requestId, setUnroutedHeaders } from './replies/headers.js';
import { eventsRoute } from './routes/events.js';
import { moveListRoutes } from './routes/move-lists.js';
import { probeRoutes } from './routes/probes.js';
import { puzzleRoutes } from './routes/puzzles.js';
import { streamRoute } from './routes/stream.js';
import { verifyRoute } from './routes/verify.js';
import type { Settings } from './settings.js';
import { docsRoutes } from './site/docs.js';
import { pageRoutes, redirectToPage } from './site/page.js';
import { specRoutes } from './site/specs.js';
import { Streams } from './stream/streams.js';
import { registerUpgrades, streamAwareRequest } from './stream/upgrade.js';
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
  const basePath = settings.BASE_PATH;
  const isProxy = matcherOf(settings.TRUST_PROXY);
  const clients = new Clients(settings);
  const metrics = new Metrics(clients);
  const connections = new Connections(clients, (client, reason) => {
    metrics.cutConnections.inc({ reason });
    options.logger?.info({ client: client.key, reason }, 'cut a connection');
  });

  const app = Fastify({
    loggerInstance: options.logger,
    http: {
      IncomingMessage: streamAwareRequest(connections, basePath),
      // Room for three positions of 1,024 disks, written as stacks.
      maxHeaderSize: 32 * 1024,
      // From Node 22 on, the default is 64 KiB, which would hold four times the memory for each
      // waiting upload.
      highWaterMark: 16 * 1024,
    },
    connectionTimeout: timings.stallMs,
    trustProxy: settings.TRUST_PROXY.length > 0 && isProxy,
    genReqId: requestId,
    // A malformed URL skips every hook and the error handler.
    frameworkErrors(error, request, reply) {
      setUnroutedHeaders(reply, settings.CORS_ORIGIN);
      sendError(error, request, reply);
    },
    return503OnClosing: false,
  });
  // Declaring each method again as bodiless stops Fastify from parsing bodies. /v1/verify streams
  // its own.
  for (const method of app.supportedMethods) app.addHttpMethod(method, { overrideExisting: true });
  // An unknown `Expect` is ignored, where Node would answer 417.
  app.server.on('checkExpectation', (...exchange) => app.server.emit('request', ...exchange));
  allowHalfOpen(app.server);
  connections.watch(app.server, isProxy);
  startWatchdog(app, connections, timings.stallMs);
  const closing = registerShutdown(app, connections, timings);

  registerAdmission(app, {
    clients,
    connections,
    longestWaitMs: timings.queueMs,
    onWaited: (ms) => metrics.requestWaits.observe(ms / 1000),
  });
  registerErrors(app, basePath);
  await registerHeaders(app, settings.CORS_ORIGIN);
  await registerUpgrades(app);
  // This hook answers the requests that admission control has refused. It comes after the CORS and
  // WebSocket plugins, so that a browser can read the error, also on a WebSocket.
  app.addHook('onRequest', sendRefusal);
  await registerEncoding(app);
  metrics.countReplies(app, basePath);

  const context: Context = { settings, timings, connections, metrics, closing };
  probeRoutes(app, context);
  const streams = new Streams(context);
  // This runs after the shutdown's notice period, just before the port closes. If streams ended
  // earlier, a proxy would send their reconnects straight back.
  app.addHook('preClose', async () => streams.endAll());
  if (basePath) redirectToPage(app, basePath);
  await app.register(
    async (site) => {
      pageRoutes(site, settings.FRAME_ANCESTORS);
      await docsRoutes(site, specRoutes(site));
    },
    { prefix: basePath },
  );
  await app.register(
    async (api) => {
      await registerRateLimit(api, settings.RATE_LIMIT);
      puzzleRoutes(api);
      moveListRoutes(api, context);
      streamRoute(api, context, streams);
      eventsRoute(api, streams);
      verifyRoute(api, context);
    },
    { prefix: basePath },
  );
  return app;
}
