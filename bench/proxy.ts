import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nginxArguments } from '../scripts/nginx-config.js';
import { freePort, untilHealthy, withServer, type Server } from './servers.js';

const REPLICA = { TRUST_PROXY: '127.0.0.1' };

/** The shipped nginx, before two replicas. */
export function withProxy<Result>(
  use: (port: number, replicas: Server[]) => Promise<Result>,
): Promise<Result> {
  return withServer('service', REPLICA, (first) =>
    withServer('service', REPLICA, async (second) => {
      const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), 'hanoi-bench-'))];
      const command = nginxArguments(folder, port, [first.port, second.port]);
      const nginx = spawn('nginx', command, { stdio: 'ignore' });
      await once(nginx, 'spawn');
      const exited = once(nginx, 'exit');
      try {
        await untilHealthy(port, nginx);
        return await use(port, [first, second]);
      } finally {
        nginx.kill();
        await exited;
        rmSync(folder, { recursive: true });
      }
    }),
  );
}
