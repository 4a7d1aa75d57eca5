import compress from '@fastify/compress';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { registerPipelining } from './clients/admission.js';
import { registerRateLimit } from './clients/rate-limit.js';
import type { Context } from './context.js';
import { registerMetrics } from './operations/metrics.js';
import { registerShutdown } from './operations/shutdown.js';
import { registerCaching } from './replies/caching.js';
import { registerErrors, sendError } from './replies/errors.js';
import { registerHeaders, requestId, setUnroutedHeaders } from './replies/headers.js';
import { healthRoutes } from './routes/health.js';
import { moveListRoutes } from './routes/move-lists.js';
import { puzzleRoutes } from './routes/puzzles.js';
import { streamRoute } from './routes/stream.js';
import { verifyRoute } from './routes/verify.js';
import type { Settings } from './settings.js';
import { docsRoutes } from './site/docs.js';
import { pageRoutes } from './site/page.js';
import { registerUpgrades, StreamAwareRequest } from './stream/upgrade.js';
import { TIMINGS, type Timings } from './timings.js';

/** Room for three positions of 1,024 disks, written as stacks. */
const MAX_HEADER_BYTES = 32 * 1024;

export interface AppOptions {
  readonly logger?: FastifyBaseLogger;
  readonly timings?: Partial<Timings>;
}

export async function buildApp(
  settings: Settings,
  options: AppOptions = {},
): Promise<FastifyInstance> {
  const timings = { ...TIMINGS, ...options.timings };
  const app = Fastify({
    loggerInstance: options.logger,
    http: { IncomingMessage: StreamAwareRequest, maxHeaderSize: MAX_HEADER_BYTES },
    connectionTimeout: timings.stallMs,
    trustProxy: settings.TRUST_PROXY.length > 0 && settings.TRUST_PROXY,
    genReqId: requestId,
    // A malformed URL skips every hook and the error handler.
    frameworkErrors(error, request, reply) {
      setUnroutedHeaders(reply, settings.CORS_ORIGIN);
      sendError(error, request, reply);
    },
    return503OnClosing: false,
  });

  // No body is parsed for a route, whatever its content type: the one that takes a body streams it.
  for (const method of app.supportedMethods) app.addHttpMethod(method, { overrideExisting: true });

  const closing = registerShutdown(app, timings);
  registerPipelining(app);
  registerErrors(app);
  registerCaching(app);
  await registerHeaders(app, settings.CORS_ORIGIN);
  await registerUpgrades(app);
  await app.register(compress, {
    encodings: ['gzip'],
    zlibOptions: { level: 1 },
    customTypes: /^text\/|json|yaml/,
    globalDecompression: false,
  });

  const context: Context = { settings, timings, closing, metrics: registerMetrics(app) };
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
