// Describes a failed run or build, for the student's feedback.
import type { Ending } from '../../grading/feedback/causes.js';
import { CrashReport, crashWith } from '../../grading/feedback/crash-report.js';
import type { Exit } from './process.js';

const NEWLINE = 0x0a;

/** The text that a shell prints when a signal ends a program. */
const SIGNALS: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: 'Segmentation fault',
  SIGBUS: 'Bus error',
  SIGFPE: 'Floating point exception',
  SIGABRT: 'Aborted',
  SIGKILL: 'Killed',
};

/**
 * Matches a compiler's or a linker's error line, such as `main.c:3:5: error: …` or
 * `error[E0425]: …`.
 */
const COMPILER_ERROR = /\berror\b(?:\[\w+\]| \w+\d)?:|undefined reference/i;

/** Node prints these two lines below a thrown value that is not an `Error`. */
const NODE_FOOTER = /^(?:Node\.js v|\(Use `node --trace-uncaught)/;

/**
 * The output to grade. If the program was stopped, its last line may be incomplete and is left out.
 */
export function outputOf({ stdout, stoppedAfter }: Exit): Uint8Array<ArrayBuffer> {
  const end = stdout.lastIndexOf(NEWLINE);
  return stoppedAfter && end >= 0 ? stdout.subarray(0, end + 1) : stdout;
}

export function endingOfRun({ stderr, code, signal, stoppedAfter }: Exit): Ending | undefined {
  if (stoppedAfter) return { name: 'timed-out', after: stoppedAfter };
  if (code === 0) return undefined;

  const lines = linesOf(stderr).filter((line) => !NODE_FOOTER.test(line));
  const report = new CrashReport();
  report.expect(stderr);
  for (const line of lines) report.strip(line, 0);
  const bySignal = signal && (SIGNALS[signal] ?? signal);
  const error = lines.find((line) => /error|panic/i.test(line)) ?? bySignal ?? lines.at(-1);
  return report.endingBelow(0) ?? crashWith(error ?? `exit code ${code}`);
}

export function endingOfBuild({ stdout, stderr, code, stoppedAfter }: Exit): Ending | undefined {
  if (code === 0 && !stoppedAfter) return undefined;
  const lines = linesOf(`${stderr}\n${stdout.toString()}`);
  const error = stoppedAfter
    ? `it was stopped after ${stoppedAfter}`
    : (lines.find((line) => COMPILER_ERROR.test(line)) ?? lines.at(-1) ?? `exit code ${code}`);
  return { ...crashWith(error), name: 'build-failed' };
}

function linesOf(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim());
}
