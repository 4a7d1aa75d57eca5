// Runs submissions under bubblewrap. A submission enters each sandbox as a tar archive on standard
// input, and a build's files leave in the same form, so none of the caller's folders is writable.
import { lstat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { PuzzleError } from '../../../puzzle/puzzle-error.js';
import { fillIn, namesFile, namesIn } from '../command.js';
import { runProcess, type Exit, type RunLimits } from '../process.js';
import { findProgram, isFile } from '../programs.js';
import {
  NOT_EXECUTABLE,
  NOT_SUBMITTED,
  NotStarted,
  type Commands,
  type OpenWorkspace,
  type Workspace,
} from '../runner.js';
import { Bubblewrap, FOLDER_BYTES } from './bubblewrap.js';

const SETUP_LIMITS: RunLimits = { seconds: 60, bytes: FOLDER_BYTES };

/**
 * The script prints this marker before it starts the program. Without it, an exit code of 127 is
 * the script's own.
 */
const STARTED = 'started\n';

/**
 * The largest file that a program may write, in blocks of 512 bytes. It bounds the output file
 * between two checks of its size.
 */
const MAX_FILE_BLOCKS = 2 ** 20;

/**
 * The script that unpacks the submission and runs it. `$1` is the number of disks, and the rest is
 * the command.
 */
const START = `
tar -xf - --no-same-owner || exit
disks=$1; shift
case $1 in */*) [ -e "$1" ] || exit 127; [ -f "$1" -a -x "$1" ] || exit 126; esac
ulimit -c 0
ulimit -f ${MAX_FILE_BLOCKS}
echo started >&2
echo "$disks" | "$@"`;

const REASONS: Record<number, string> = { 126: NOT_EXECUTABLE, 127: NOT_SUBMITTED };

/** Throws if no sandbox can start, or if one of the caller's programs does not work in it. */
export async function withSandbox(
  { run, build = [] }: Commands,
  submissions: string[],
): Promise<OpenWorkspace> {
  const program = findProgram('bwrap');
  if (!program) throw noSandbox('bubblewrap is not installed');
  const sandbox = new Bubblewrap(program, {
    programs: [run, build].flatMap(programsIn),
    files: [...run, ...build].filter(isAbsoluteFile),
    submissions: submissions.map((path) => resolve(path)),
  });

  const trial = await sandbox.run('tar --version', [], '', SETUP_LIMITS);
  if (trial.code !== 0) throw noSandbox(firstLineOf(trial.stderr));
  for (const [name] of [run, build]) if (name) await checkWorksInside(sandbox, name);
  return (submission) => open(sandbox, submission);
}

/** A command's first word, and any other word that names a program on PATH. */
function programsIn(words: string[]): string[] {
  const onPath = namesIn(words).flatMap((name) => findProgram(name) ?? []);
  return [...words.slice(0, 1).filter(isAbsoluteFile), ...onPath];
}

function isAbsoluteFile(word: string): boolean {
  return isAbsolute(word) && isFile(word);
}

/**
 * Throws if a tool works outside the sandbox but not inside. A version manager's shim, such as
 * rustup's, may need files that the sandbox hides.
 */
async function checkWorksInside(sandbox: Bubblewrap, name: string): Promise<void> {
  const isOwnTool = !namesFile(name) && (basename(name) === name || isAbsolute(name));
  if (!isOwnTool) return;
  const inside = await sandbox.run('"$1" --version', [name], '', SETUP_LIMITS);
  if (inside.code === 0) return;
  const outside = await runProcess([name, '--version'], { ...SETUP_LIMITS, env: process.env });
  if (outside.code !== 0) return;
  const reason = `it needs files that the sandbox hides (${firstLineOf(inside.stderr)}). Give the path of the real program, or pass --no-sandbox`;
  throw new NotStarted(name, reason);
}

async function open(sandbox: Bubblewrap, submission: string): Promise<Workspace> {
  const stats = await lstat(resolve(submission));
  // A student's link may lead to any of the caller's files.
  if (stats.isSymbolicLink()) throw badSubmission('This is a symbolic link. Name the file itself.');
  const [folder, path] = stats.isDirectory()
    ? [submission, '.']
    : [dirname(submission), `./${basename(submission)}`];
  let archive = await pack(folder, path);

  async function start(
    script: string,
    words: string[],
    disks: number,
    limits: RunLimits,
  ): Promise<Exit> {
    const args = fillIn(words, path, disks);
    const exit = await sandbox.run(script, [String(disks), ...args], archive, limits);
    const start = exit.stderr.indexOf(STARTED);
    if (start >= 0) return { ...exit, stderr: exit.stderr.slice(start + STARTED.length) };
    if (exit.stoppedAfter) return exit;
    throw new NotStarted(args[0] ?? '', REASONS[exit.code ?? 0] ?? firstLineOf(exit.stderr));
  }

  return {
    async build(words, disks, { seconds, bytes }): Promise<Exit> {
      const limits = { seconds, bytes: bytes + FOLDER_BYTES };
      const exit = await start(`${START} >&2 && tar -cf - .`, words, disks, limits);
      archive = exit.stdout;
      return { ...exit, stdout: Buffer.alloc(0) };
    },
    run: (words, disks, limits) => start(START, words, disks, limits),
    close(): void {},
  };
}

async function pack(folder: string, path: string): Promise<Buffer> {
  // GNU tar would otherwise read a backslash in the name as an escape.
  const command = ['tar', '-cf', '-', '--no-unquote', path];
  const { code, stdout, stderr, stoppedAfter } = await runProcess(command, {
    ...SETUP_LIMITS,
    cwd: folder,
    env: { PATH: process.env.PATH },
  });
  if (stoppedAfter) {
    throw badSubmission(`A submission may have at most ${FOLDER_BYTES / 2 ** 20} MiB.`);
  }
  if (code !== 0) throw badSubmission(`Cannot copy the submission: ${firstLineOf(stderr)}.`);
  return stdout;
}

function noSandbox(reason: string): Error {
  return new Error(
    `No sandbox can start: ${reason}. Install bubblewrap 0.8 or later, which needs Linux with user namespaces, or pass --no-sandbox for programs that you trust.`,
  );
}

function badSubmission(detail: string): PuzzleError {
  return new PuzzleError('file', detail);
}

function firstLineOf(text: string): string {
  return text.trim().split('\n', 1)[0] as string;
}
