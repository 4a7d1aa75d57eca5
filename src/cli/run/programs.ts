// The caller's own programs in a command. One that is missing is the caller's mistake, and must
// stop the call before it is taken for every student's crash.
import { statSync } from 'node:fs';
import { basename, isAbsolute, resolve } from 'node:path';
import which from 'which';
import { namesFile, namesIn } from './command.js';
import type { Exit } from './process.js';
import { NotStarted, type Commands } from './runner.js';

/** The exit code with which a shell, `env` or `timeout` says that it found no such program. */
const NOT_FOUND = 127;
const NOT_FOUND_MESSAGE = /([\w.+-]+)['’]?: (?:command not found|not found|No such file)/g;

export function findProgram(name: string): string | undefined {
  const path = which.sync(name, { nothrow: true });
  return path === null ? undefined : resolve(path);
}

/**
 * Makes the caller's files absolute, so that they are found from any working folder. They are the
 * words before `{}`, as in `venv/bin/python harness.py {}`. After a build, a relative path is one that it made.
 */
export function withOwnFiles({ run, build }: Commands): Commands {
  const commands = {
    run: build ? run : absoluteBefore(run, run.findIndex(namesFile)),
    build: build && absoluteBefore(build, build.some(namesFile) ? 1 : 0),
  };
  const hasWorkingFolder = build !== undefined || !run.some(namesFile);
  for (const [program = ''] of [commands.run, commands.build ?? commands.run]) {
    const isRelativePath = !isBareName(program) && !isAbsolute(program);
    const isSubmitted = namesFile(program) || (isRelativePath && hasWorkingFolder);
    if (!isSubmitted && !findProgram(program))
      throw new MissingProgram(program, whyNotFound(program, build));
  }
  return commands;
}

function whyNotFound(program: string, build: Commands['build']): string {
  if (!isBareName(program)) return isFile(program) ? 'it is not executable' : 'no such program';
  const mayBeBuilt = build !== undefined && program !== build[0];
  return mayBeBuilt
    ? `no such program. If the build makes it, write ./${program}`
    : 'no such program';
}

function absoluteBefore(words: string[], end: number): string[] {
  const isOwnFile = (word: string, at: number): boolean =>
    at < end && (at > 0 || !isBareName(word)) && isFile(word);
  return words.map((word, at) => (isOwnFile(word, at) ? resolve(word) : word));
}

/** Throws if a shell or a wrapper in the command has failed to find a program that the command names. */
export function checkNoneMissing(words: string[], { code, stderr }: Exit): void {
  if (code !== NOT_FOUND) return;
  for (const [, name = ''] of stderr.matchAll(NOT_FOUND_MESSAGE)) {
    if (namesIn(words).includes(name) && !findProgram(name))
      throw new MissingProgram(name, 'no such program');
  }
}

/** No other submission would fare better. */
export class MissingProgram extends NotStarted {}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function isBareName(word: string): boolean {
  return basename(word) === word;
}
