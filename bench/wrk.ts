import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Trial } from './rounds.js';
import type { Server } from './servers.js';

const ENDING_BYTES = 8;

/** A trial whose rate is requests a second, from one thread of wrk with 8 connections. */
export function wrk(server: Server, path: string, ...flags: string[]): Trial {
  async function load(seconds: number): Promise<number> {
    const options = ['--threads=1', '--connections=8', '--timeout=60', `--duration=${seconds}`];
    const { stdout } = await promisify(execFile)('wrk', [server.url + path, ...options, ...flags]);
    if (/Socket errors|Non-2xx|Wrong/.test(stdout)) throw new Error(`${path} failed:\n${stdout}`);
    return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
  }
  return { server, load };
}

/** Flags that hold every reply to the length and the ending of this one. They must come last. */
export function expecting(body: Buffer): string[] {
  const ending = body.subarray(-ENDING_BYTES).toString('hex');
  return ['--script=bench/check-replies.lua', '--', String(body.length), ending];
}
