import { expect } from 'vitest';
import { nginxArguments } from '../../scripts/nginx-config.js';
import { HanoiClient } from '../../src/client/index.js';
import { freePort, launch, launchService } from './process.js';
import { scratchFolder } from './scratch.js';

/** deploy/nginx.conf, in a real nginx, before two real replicas, for the current test. */
export async function startCluster(settings = {}) {
  const startReplica = (port = 0) =>
    launchService({ TRUST_PROXY: '127.0.0.1', PORT: String(port), ...settings });
  const replicas = await Promise.all([startReplica(), startReplica()]);
  const [port, folder] = [await freePort(), scratchFolder()];

  const basePath = settings.BASE_PATH ?? '';
  const ports = replicas.map((replica) => replica.port);
  launch(['nginx', ...nginxArguments(folder, port, ports, basePath)], { killSignal: 'SIGTERM' });

  const url = `http://127.0.0.1:${port}${basePath}`;
  await expect.poll(async () => (await fetch(`${url}/openapi.json`)).status).toBe(200);
  return { url, port, replicas, startReplica, client: new HanoiClient(url) };
}
