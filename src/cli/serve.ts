import { setFlagsFromString } from 'node:v8';
import { buildApp } from '../server/app.js';
import { listen } from '../server/listen.js';
import { exitEvenIfLogIsUnread, openLog } from '../server/operations/log.js';
import { readSettings } from '../server/settings.js';

export async function serve(flags: { port?: string; host?: string }): Promise<void> {
  const { env } = process;
  const settings = readSettings({
    ...env,
    PORT: flags.port ?? env.PORT,
    HOST: flags.host ?? env.HOST,
  });
  // On a large machine, V8 would let the heap grow to three times the live data before it collects
  // garbage.
  setFlagsFromString('--heap-growing-percent=50');
  const logger = await openLog(settings.LOG_LEVEL);
  const app = await buildApp(settings, { logger });

  // The handlers stay installed. Under npm a signal arrives twice, and an unhandled second one
  // would kill the process at once.
  const signalled = new Promise<string>((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
  });
  await listen(app, settings);
  logger.info({ signal: await signalled }, 'shutting down');
  await app.close();
  exitEvenIfLogIsUnread();
}
