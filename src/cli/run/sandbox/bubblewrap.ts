// Runs a shell script in a new sandbox, whose only writable folders are small and in memory.
import { delimiter, dirname } from 'node:path';
import { runProcess, type Exit, type RunLimits } from '../process.js';
import { unbufferedEnvironment } from '../runner.js';
import { mountsFor, type HostPaths } from './mounts.js';

/** The size of each writable folder. */
export const FOLDER_BYTES = 64 * 2 ** 20;

const WORKING_FOLDER = '/submission';
const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];

const ISOLATION = [
  // The sandbox gets its own network, processes and users, and no privileges even if the caller is
  // root.
  ['--unshare-all', '--unshare-user', '--disable-userns', '--cap-drop', 'ALL'],
  // The sandbox ends with the caller, and cannot type into the caller's terminal.
  ['--die-with-parent', '--new-session'],
  ['--hostname', 'sandbox', '--proc', '/proc', '--dev', '/dev'],
  ...['/tmp', '/dev/shm', WORKING_FOLDER].map((folder) => [
    '--size',
    String(FOLDER_BYTES),
    '--tmpfs',
    folder,
  ]),
].flat();

/**
 * Prefixes the command so that, if the machine runs out of memory between two usage checks, Linux
 * kills the sandbox first.
 */
const FIRST_TO_BE_KILLED = [
  '/bin/sh',
  '-c',
  'echo 1000 > /proc/self/oom_score_adj; exec "$@"',
  'sh',
];

export class Bubblewrap {
  readonly #command: string[];
  readonly #env: NodeJS.ProcessEnv;

  constructor(program: string, paths: HostPaths) {
    // /proc must be read-only: when the caller is root, a program could change kernel settings
    // there even with no privileges.
    const readOnly = ['/proc', '/dev', '/'].flatMap((folder) => ['--remount-ro', folder]);
    this.#command = [
      ...FIRST_TO_BE_KILLED,
      program,
      ...ISOLATION,
      ...mountsFor(paths),
      ...readOnly,
      '--chdir',
      WORKING_FOLDER,
    ];
    // The folders keep their order from the caller's PATH, so that a name finds the same program
    // inside the sandbox.
    const toolFolders = (process.env.PATH ?? '')
      .split(delimiter)
      .filter((folder) =>
        paths.programs.some((tool) => dirname(tool) === dirname(`${folder}/name`)),
      );
    const path = [...toolFolders, ...SYSTEM_PATH].join(delimiter);
    // Bubblewrap itself gets no other variables either, because a program could read them in /proc.
    this.#env = { ...unbufferedEnvironment(), PATH: path, HOME: '/tmp', LANG: 'C.UTF-8' };
  }

  /** @param args The script's `$1`, `$2` and so on. */
  run(
    script: string,
    args: string[],
    input: Uint8Array | string,
    limits: RunLimits,
  ): Promise<Exit> {
    const command = [...this.#command, '/bin/sh', '-c', script, 'sh', ...args];
    return runProcess(command, { ...limits, input, env: this.#env, watchesUsage: true });
  }
}
