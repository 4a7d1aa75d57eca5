// The interface for running submissions. `sandbox/` and `unsandboxed.ts` each implement it.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { Exit, RunLimits } from './process.js';

/** The words of `--command` and `--build`. */
export interface Commands {
  readonly run: string[];
  readonly build: string[] | undefined;
}

/** One submission, ready to be built and run. */
export interface Workspace {
  /** The files that the build makes are kept for the runs. */
  build(words: string[], disks: number, limits: RunLimits): Promise<Exit>;
  run(words: string[], disks: number, limits: RunLimits): Promise<Exit>;
  close(): void;
}

export type OpenWorkspace = (submission: string) => Promise<Workspace>;

/** A program could not be started, so there is nothing to grade. */
export class NotStarted extends PuzzleError {
  constructor(program: string, reason: string) {
    super('command', `Cannot start ${JSON.stringify(program)}: ${reason}.`);
  }
}

export const NOT_EXECUTABLE = 'it is not executable';
export const NOT_SUBMITTED =
  'the submission has no such program. For a program of your own, give its absolute path';

const STDBUF = '/usr/bin/stdbuf';

/** Variables that make Python and C print at once, so that a crash or a time-out loses no output. */
export function unbufferedEnvironment(): NodeJS.ProcessEnv {
  const forC = existsSync(STDBUF)
    ? execFileSync(STDBUF, ['-o0', '/usr/bin/env'], { env: {}, encoding: 'utf8' })
    : '';
  const variables = Array.from(
    forC.matchAll(/^(\w+)=(.*)$/gm),
    ([, name = '', value]) => [name, value] as const,
  );
  // Without ASAN_OPTIONS, a program built with AddressSanitizer refuses the library that stdbuf
  // preloads.
  return {
    ...Object.fromEntries(variables),
    PYTHONUNBUFFERED: '1',
    ASAN_OPTIONS: 'verify_asan_link_order=0',
  };
}
