import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const COMMANDS = {
  service: ['--max-semi-space-size=16', 'dist/cli/main.js', 'serve'],
  plain: ['--import', 'tsx', 'bench/references/plain.ts'],
  ready: ['--import', 'tsx', 'bench/references/ready.ts'],
  limit: ['--import', 'tsx', 'bench/references/limit.ts'],
};

/** A server in a process of its own, which Linux's /proc reports on. */
export class Server {
  readonly url: string;

  constructor(
    readonly port: number,
    readonly pid: number | undefined,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  /** Resident memory in MB: now, or at its highest so far. */
  memory(field: 'VmRSS' | 'VmHWM'): number {
    const status = readFileSync(`/proc/${this.pid}/status`, 'utf8');
    return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
  }

  openFiles(): number {
    return readdirSync(`/proc/${this.pid}/fd`).length;
  }

  cpuSeconds(): number {
    const [user, system] = readFileSync(`/proc/${this.pid}/stat`, 'utf8').split(' ').slice(13, 15);
    return (Number(user) + Number(system)) / 100;
  }
}

export async function withServer<Result>(
  name: keyof typeof COMMANDS,
  settings: Record<string, string>,
  use: (server: Server) => Promise<Result>,
): Promise<Result> {
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    PORT: String(port),
    LOG_LEVEL: 'warn',
    RATE_LIMIT: '0',
    ...settings,
  };
  const child = spawn(process.execPath, COMMANDS[name], {
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const exited = once(child, 'exit');
  try {
    await untilHealthy(port, child);
    return await use(new Server(port, child.pid));
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}

export async function untilHealthy(port: number, child: ChildProcess): Promise<void> {
  while (!(await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => null))) {
    if (child.exitCode !== null) throw new Error(`${child.spawnargs.join(' ')} did not start.`);
    await sleep(50);
  }
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
