// Checks the interpreters, compilers and files that a command names. A missing one is the caller's
// mistake, so it stops the call instead of counting as a crash for every student.
import { existsSync, statSync } from 'node:fs';
import { basename, isAbsolute, resolve } from 'node:path';
import which from 'which';
import { namesFile, namesIn } from './command.js';
import type { Exit } from './process.js';
import { NOT_EXECUTABLE, NotStarted, type Commands } from './runner.js';

/** The exit code with which a shell, `env` or `timeout` says that it found no such program. */
const NOT_FOUND = 127;
const NOT_FOUND_MESSAGE =
  /(?<![\w.+-])([\w.+-]{1,255})['’]?: (?:command not found|not found|No such file)/g;

const SOURCE_FILE = /^[^-].*\.(?:py|[cm]?js|ts|sh|rb|pl|c|cc|cpp|java|jar)$/;

export function findProgram(name: string): string | undefined {
  const path = which.sync(name, { nothrow: true });
  return path === null ? undefined : resolve(path);
}

/**
 * Makes the paths of the caller's files absolute, so that they are found from any working folder.
 * They are the words before `{}`, as in `venv/bin/python harness.py {}`. After a build, a relative
 * path in `--command` names a file that the build made.
 */
export function withOwnFiles({ run, build }: Commands): Commands {
  const commands = {
    run: build ? run : withAbsolutePaths(run),
    build: build && withAbsolutePaths(build),
  };
  const hasWorkingFolder = build !== undefined || !run.some(namesFile);
  for (const [program = ''] of [commands.run, commands.build ?? commands.run]) {
    const isRelativePath = !isBareName(program) && !isAbsolute(program);
    const isSubmitted = namesFile(program) || (isRelativePath && hasWorkingFolder);
    if (!isSubmitted && !findProgram(program)) {
      throw new MissingProgram(program, whyNotFound(program, build));
    }
  }
  return commands;
}

function whyNotFound(program: string, build: Commands['build']): string {
  if (!isBareName(program)) return isFile(program) ? NOT_EXECUTABLE : 'no such program';
  const mayBeBuilt = build !== undefined && program !== build[0];
  return mayBeBuilt
    ? `no such program. If the build makes it, write ./${program}`
    : 'no such program';
}

function withAbsolutePaths(words: string[]): string[] {
  const submissionAt = words.findIndex(namesFile);
  return words.map((word, at) => {
    const isOnPath = at === 0 && isBareName(word);
    const isOutput = words[at - 1] === '-o';
    if (at >= submissionAt || isOnPath || isOutput) return word;
    if (at > 0 && SOURCE_FILE.test(word) && !isFile(word)) {
      throw new MissingProgram(word, 'no such file');
    }
    return isFile(word) ? resolve(word) : word;
  });
}

/** Throws if a shell or a wrapper in the command has failed to find a program that the command names. */
export function checkNoneMissing(words: string[], { code, stderr }: Exit): void {
  if (code !== NOT_FOUND) return;
  for (const [, name = ''] of stderr.matchAll(NOT_FOUND_MESSAGE)) {
    if (namesIn(words).includes(name) && !findProgram(name)) {
      throw new MissingProgram(name, 'no such program');
    }
  }
}

/** One of the caller's own programs or files is missing. This stops the whole call. */
export class MissingProgram extends NotStarted {}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function isBareName(word: string): boolean {
  return basename(word) === word;
}
