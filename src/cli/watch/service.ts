// Connects `hanoi watch` to the service at `--url`, or starts a private one.
import { HanoiClient } from '../../client/index.js';
import type { Solution } from '../../solver/solution.js';

/**
 * Resolves once the service has answered, so that an error is printed before the animation takes
 * over the screen.
 */
export async function reachService(
  url: string,
  headerLines: string[],
  { puzzle, algorithm }: Solution,
): Promise<HanoiClient> {
  const client = new HanoiClient(url, { headers: parseHeaders(headerLines) });
  try {
    await client.summary({ ...puzzle, algorithm });
    return client;
  } catch (error) {
    // This is how `fetch` reports a failure of the network.
    if (!(error instanceof TypeError && error.cause instanceof Error)) throw error;
    const { origin } = new URL(url);
    const reason = error.cause.message || error.message;
    throw new Error(`Cannot reach a service at ${origin}: ${reason}.`, { cause: error });
  }
}

export async function withOwnService(use: (client: HanoiClient) => Promise<void>): Promise<void> {
  const [{ buildApp }, { listen }, { readSettings }] = await Promise.all([
    import('../../server/app.js'),
    import('../../server/listen.js'),
    import('../../server/settings.js'),
  ]);
  const settings = readSettings({ PORT: '0', RATE_LIMIT: '0' });
  const app = await buildApp(settings, { timings: { noticeMs: 0, graceMs: 0 } });
  try {
    await use(new HanoiClient(await listen(app, settings)));
  } finally {
    await app.close();
  }
}

function parseHeaders(lines: string[]): Headers {
  try {
    return new Headers(lines.map((line) => line.split(/:(.*)/s, 2) as [string, string]));
  } catch {
    // The header is not quoted, because it may be a secret.
    throw new Error('Write each --header as "Name: value", in ASCII and on one line.');
  }
}
