import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const HANOI = [process.execPath, resolve('dist/cli/main.js')];

/** A child process that ends with the test at the latest. */
export function launch([command, ...args], { env = {}, killSignal = 'SIGKILL', ...options } = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, ...options });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (data) => (output.stdout += data));
  child.stderr.on('data', (data) => (output.stderr += data));
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    if (child.kill(killSignal)) await once(child, 'exit');
  });
  return { child, output, exited };
}

/** Runs a command that must succeed, and resolves to what it printed. */
export async function run(command, options = {}) {
  const { code, stdout, stderr } = await launch(command, options).exited;
  if (code !== 0) throw new Error(`${command.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

export async function launchService(env = {}, hanoi = HANOI, options = {}) {
  const running = launch([...hanoi, 'serve'], {
    env: { PORT: '0', LOG_LEVEL: 'info', ...env },
    ...options,
  });
  const listening = /listening at (http:\/\/[\d.]+:(\d+)[\w/]*)/;
  await expect.poll(() => running.output.stdout + running.output.stderr).toMatch(listening);
  const [, url, port] = listening.exec(running.output.stdout);
  return { ...running, url, port: Number(port) };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
