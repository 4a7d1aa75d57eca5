// Runs one process within limits, and kills its whole process group afterwards.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync } from 'node:fs';
import { onExit } from 'signal-exit';
import { plural } from '../../puzzle/wording.js';
import { contentsOf, openTemporaryFile, sizeOf } from './temporary-file.js';
import { exceededLimit } from './usage.js';

export interface RunLimits {
  readonly seconds: number;
  /** The limit on standard output and standard error together. */
  readonly bytes: number;
}

export interface ProcessOptions extends RunLimits {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  readonly env: NodeJS.ProcessEnv;
  /** Whether to also limit its memory and its number of processes. This works only on Linux. */
  readonly watchesUsage?: boolean;
}

export interface Exit {
  readonly stdout: Buffer<ArrayBuffer>;
  readonly stderr: string;
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  /**
   * If it was stopped, the limit that it reached. The text follows the word "after", as in "after
   * 10 seconds".
   */
  readonly stoppedAfter: string | undefined;
}

const CHECK_INTERVAL_MS = 100;
const TOO_MUCH_OUTPUT = 'it had printed far more than any solution';

/**
 * The running process groups. They are killed on exit, because Ctrl-C reaches only this command's
 * own group.
 */
const groups = new Set<number>();
onExit(() => groups.forEach(endGroup));

/** Rejects with the system's error if the program cannot be started. */
export async function runProcess(command: string[], options: ProcessOptions): Promise<Exit> {
  // These are files, not pipes. A Node program drops what a full pipe has not taken when it calls
  // `process.exit`, and the socket that Node uses as a pipe cannot be opened as /dev/stdin.
  const stdin = openTemporaryFile(options.input);
  const stdout = openTemporaryFile();
  try {
    return await runWithFiles(command, options, stdin, stdout);
  } finally {
    closeSync(stdin);
    closeSync(stdout);
  }
}

async function runWithFiles(
  [program = '', ...args]: string[],
  { cwd, env, seconds, bytes, watchesUsage }: ProcessOptions,
  stdin: number,
  stdout: number,
): Promise<Exit> {
  // A detached process leads a new process group, which its children join.
  const child = spawn(program, args, { cwd, env, detached: true, stdio: [stdin, stdout, 'pipe'] });
  await once(child, 'spawn');
  const pid = child.pid as number;
  groups.add(pid);
  child.once('exit', () => endGroup(pid));

  let stoppedAfter: string | undefined;
  function stop(limit: string | undefined): void {
    if (limit === undefined) return;
    stoppedAfter ??= limit;
    child.kill('SIGKILL');
    // A child that has left the group may hold the pipe open.
    child.stderr?.destroy();
  }

  const stderr: Buffer[] = [];
  let stderrBytes = 0;
  function checkOutput(): void {
    if (sizeOf(stdout) + stderrBytes > bytes) stop(TOO_MUCH_OUTPUT);
  }
  child.stderr?.on('data', (piece: Buffer) => {
    stderr.push(piece);
    stderrBytes += piece.length;
    checkOutput();
  });
  const timer = setTimeout(stop, seconds * 1000, plural(seconds, 'second'));
  const checks = setInterval(() => {
    checkOutput();
    if (watchesUsage) stop(exceededLimit(pid));
  }, CHECK_INTERVAL_MS);

  await once(child, 'close');
  clearTimeout(timer);
  clearInterval(checks);
  checkOutput();
  return {
    stdout: contentsOf(stdout, bytes),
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
    // The group has already ended.
  }
}
