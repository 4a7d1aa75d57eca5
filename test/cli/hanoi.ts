import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { PassThrough, Readable } from 'node:stream';
import { vi } from 'vitest';
import { runCommand } from '../../src/cli/program.js';
import { HANOI, launch } from '../support/process.js';

/**
 * Runs a command in this process, which is much faster than starting another. It replaces the
 * standard streams meanwhile, so run one command at a time.
 * @param args An array, or a string with spaces between the arguments.
 */
export async function hanoi(args, { input = '', cwd = process.cwd() } = {}) {
  const output = { stdout: [], stderr: [] };
  const fd = openSync(devNull, 'w');
  const [stdout, stderr] = Object.values(output).map((chunks) =>
    Object.assign(new PassThrough(), { fd }).on('data', (chunk) => chunks.push(chunk)),
  );
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout),
    vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr),
    vi.spyOn(console, 'error').mockImplementation((line) => stderr.write(`${line}\n`)),
  ];
  const home = process.cwd();
  try {
    process.chdir(cwd);
    await runCommand(typeof args === 'string' ? args.split(' ') : args);
    await new Promise(setImmediate);
    return {
      code: process.exitCode ?? 0,
      stdout: Buffer.concat(output.stdout).toString(),
      stderr: Buffer.concat(output.stderr).toString(),
    };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
    process.chdir(home);
    closeSync(fd);
  }
}

/** Starts the built command, for a test of its pipes or its signals. Its input stays open. */
export function launchHanoi(args, options = {}) {
  const running = launch([...HANOI, ...args.split(' ')], options);
  // A command that needs no more input stops reading it.
  running.child.stdin.on('error', () => {});
  return running;
}
