// One run of a program, within limits, that leaves nothing running.
import { execa } from 'execa';
import { onExit } from 'signal-exit';
import type { Ending } from '../../grading/feedback/causes.js';
import { CrashReport, crashWith } from '../../grading/feedback/crash-report.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { plural } from '../../puzzle/wording.js';

export interface RunLimits {
  readonly seconds: number;
  /** Of standard output and standard error together. */
  readonly bytes: number;
}

export interface ProgramRun {
  readonly output: Uint8Array<ArrayBuffer>;
  readonly ending?: Ending;
}

export class NotStarted extends PuzzleError {}

const NEWLINE = 0x0a;

/** The process groups of the runs at hand. Ctrl-C reaches only the command's own group. */
const groups = new Set<number>();
onExit(() => groups.forEach(endGroup));

export async function runProgram(
  [program = '', ...args]: string[],
  input: string,
  limits: RunLimits,
): Promise<ProgramRun> {
  // Detached, it leads a process group, which its children join.
  const child = execa(program, args, {
    input,
    detached: true,
    reject: false,
    encoding: 'buffer',
    maxBuffer: Infinity,
    stripFinalNewline: false,
  });
  const { pid } = child;
  if (pid === undefined) {
    const reason = (await child).code === 'ENOENT' ? 'no such program' : 'it is not executable';
    throw new NotStarted('command', `Cannot start ${JSON.stringify(program)}: ${reason}.`);
  }
  groups.add(pid);
  child.once('exit', () => endGroup(pid));

  const pipes = [child.stdout, child.stderr];
  let after: string | undefined;
  const cutOff = (limit: string): void => {
    after ??= limit;
    child.kill('SIGKILL');
    // A child that has left the group may hold them open.
    for (const pipe of pipes) pipe.destroy();
  };
  const timer = setTimeout(cutOff, limits.seconds * 1000, plural(limits.seconds, 'second'));
  let room = limits.bytes;
  const count = ({ length }: Buffer): void => {
    room -= length;
    if (room < 0) cutOff('it had printed far more than any solution');
  };
  for (const pipe of pipes) pipe.on('data', count);

  const { stdout, stderr, exitCode, signalDescription } = await child;
  clearTimeout(timer);
  const output = stdout as Uint8Array<ArrayBuffer>;
  if (after) return { output: wholeLines(output), ending: { name: 'timed-out', after } };
  if (exitCode === 0) return { output };
  return { output, ending: crashIn(new TextDecoder().decode(stderr), exitCode, signalDescription) };
}

function endGroup(pid: number): void {
  groups.delete(pid);
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // None of it is left.
  }
}

/** A line that was cut off may end in half a move. */
function wholeLines(output: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const end = output.lastIndexOf(NEWLINE);
  return end < 0 ? output : output.subarray(0, end + 1);
}

/** The error of a known report, or else a line such as a compiler's, or else whatever is known. */
function crashIn(stderr: string, exitCode?: number, signal?: string): Ending {
  const lines = stderr.split(/\r?\n/).filter((line) => line.trim());
  const report = new CrashReport();
  report.expect(stderr);
  for (const line of lines) report.strip(line, 0);
  const error = lines.find((line) => /error|panic/i.test(line)) ?? signal ?? lines.at(-1);
  return report.endingBelow(0) ?? crashWith(error ?? `exit code ${exitCode}`);
}
