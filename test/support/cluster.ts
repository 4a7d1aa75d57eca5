import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { freePort, launch, launchService } from './process.js';
import { scratchFolder } from './scratch.js';

/** deploy/nginx.conf, in a real nginx, before two real replicas, for the current test. */
export async function startCluster(settings = {}) {
  const startReplica = (port = 0) =>
    launchService({ TRUST_PROXY: '127.0.0.1', PORT: String(port), ...settings });
  const replicas = await Promise.all([startReplica(), startReplica()]);
  const [port, folder] = [await freePort(), scratchFolder()];

  // Only the addresses and the scratch folder differ from what ships.
  const config = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/replica-(\d):3000/g, (_, number) => `127.0.0.1:${replicas[number - 1].port}`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replaceAll('/tmp/', `${folder}/`);
  writeFileSync(join(folder, 'nginx.conf'), config);
  launch(['nginx', '-e', 'stderr', '-c', join(folder, 'nginx.conf'), '-g', 'daemon off;'], {
    killSignal: 'SIGTERM',
  });

  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/readyz`)).status).toBe(200);
  return { url, replicas, startReplica, client: new HanoiClient(url) };
}
