// One process, within limits, that leaves nothing of its group running.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onExit } from 'signal-exit';
import { plural } from '../../puzzle/wording.js';
import { exceededLimit } from './usage.js';

export interface RunLimits {
  readonly seconds: number;
  /** Of all its output together. */
  readonly bytes: number;
}

export interface ProcessOptions extends RunLimits {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  readonly env: NodeJS.ProcessEnv;
  /** Whether to limit its memory and its processes too. That needs Linux. */
  readonly watchesUsage?: boolean;
}

export interface Exit {
  readonly stdout: Buffer<ArrayBuffer>;
  readonly stderr: string;
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  /** The limit at which it was stopped, as in "after 10 seconds". */
  readonly stoppedAfter: string | undefined;
}

const USAGE_INTERVAL_MS = 100;

/** The process groups that are running. Ctrl-C reaches only the command's own group. */
const groups = new Set<number>();
onExit(() => groups.forEach(endGroup));

/** Rejects with the system's error if the program cannot be started. */
export async function runProcess(
  [program = '', ...args]: string[],
  options: ProcessOptions,
): Promise<Exit> {
  const { cwd, env, input = '', seconds, bytes, watchesUsage } = options;
  // Detached, it leads a process group, which its children join.
  const child = spawn(program, args, { cwd, env, detached: true });
  await once(child, 'spawn');
  const pid = child.pid as number;
  groups.add(pid);
  child.once('exit', () => endGroup(pid));
  // A program need not read its input.
  child.stdin.on('error', () => {}).end(input);

  let stoppedAfter: string | undefined;
  function stop(limit: string | undefined): void {
    if (limit === undefined) return;
    stoppedAfter ??= limit;
    child.kill('SIGKILL');
    // A child that has left the group may hold them open.
    child.stdout.destroy();
    child.stderr.destroy();
  }

  let room = bytes;
  const [stdout = [], stderr = []] = [child.stdout, child.stderr].map((pipe) => {
    const pieces: Buffer[] = [];
    pipe.on('data', (piece: Buffer) => {
      pieces.push(piece);
      room -= piece.length;
      if (room < 0) stop('it had printed far more than any solution');
    });
    return pieces;
  });
  const timer = setTimeout(stop, seconds * 1000, plural(seconds, 'second'));
  const watch = watchesUsage
    ? setInterval(() => stop(exceededLimit(pid)), USAGE_INTERVAL_MS)
    : undefined;

  await once(child, 'close');
  clearTimeout(timer);
  clearInterval(watch);
  return {
    stdout: Buffer.concat(stdout),
    stderr: Buffer.concat(stderr).toString(),
    code: child.exitCode,
    signal: child.signalCode,
    stoppedAfter,
  };
}

function endGroup(pid: number): void {
  groups.delete(pid);
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // None of it is left.
  }
}
