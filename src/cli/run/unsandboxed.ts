// `--no-sandbox`: a program runs with the caller's rights and variables.
import { mkdtempSync, rmSync } from 'node:fs';
import { cp, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { onExit } from 'signal-exit';
import { fillIn, namesFile } from './command.js';
import { runProcess, type Exit, type RunLimits } from './process.js';
import {
  NOT_EXECUTABLE,
  NOT_SUBMITTED,
  NotStarted,
  unbufferedEnvironment,
  type Commands,
  type OpenWorkspace,
  type Workspace,
} from './runner.js';

const copies = new Set<string>();
onExit(() => copies.forEach(remove));

export function withoutSandbox({ run, build }: Commands): OpenWorkspace {
  const env = { ...unbufferedEnvironment(), ...process.env };
  // A build needs its own folder, or builds would overwrite each other's files. A command with no
  // {} must run inside the submission's folder.
  const needsCopy = build !== undefined || !run.some(namesFile);

  return async (submission): Promise<Workspace> => {
    const { cwd, path } = needsCopy
      ? await copyOf(submission)
      : { cwd: undefined, path: submission };

    async function start(words: string[], disks: number, limits: RunLimits): Promise<Exit> {
      const args = fillIn(words, path, disks);
      try {
        return await runProcess(args, { ...limits, cwd, env, input: `${disks}\n` });
      } catch (error) {
        const { code, syscall } = error as NodeJS.ErrnoException;
        if (!syscall?.startsWith('spawn')) throw error;
        throw new NotStarted(args[0] ?? '', code === 'ENOENT' ? NOT_SUBMITTED : NOT_EXECUTABLE);
      }
    }
    return { build: start, run: start, close: () => remove(cwd) };
  };
}

async function copyOf(submission: string): Promise<{ cwd: string; path: string }> {
  const path = (await stat(submission)).isDirectory() ? '.' : `./${basename(submission)}`;
  const cwd = mkdtempSync(join(tmpdir(), 'hanoi-run-'));
  copies.add(cwd);
  await cp(submission, join(cwd, path), {
    recursive: true,
    dereference: true,
    preserveTimestamps: true,
  });
  return { cwd, path };
}

function remove(copy: string | undefined): void {
  if (copy !== undefined && copies.delete(copy)) rmSync(copy, { recursive: true, force: true });
}
