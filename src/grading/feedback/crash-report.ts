// Finds the report that Python, Java, Node or a shell prints when a program crashes.
import type { Ending } from './causes.js';

/**
 * The prefix that a shell prints for a process that a signal ended, such as `run.sh: line 1: 80 `.
 */
const PROCESS = String.raw`(?<!\S)\S+: line \d+: +\d+ `;
const SIGNAL = 'Segmentation fault|Bus error|Floating point exception|terminate called';

const START = new RegExp(
  [
    // Python: `Traceback (most recent call last):`, or `  File "towers.py", line 3` for bad syntax.
    String.raw`Traceback \(most recent call last\):$|^ {2}File ".+", line \d+$`,
    // Java: `Exception in thread "main" java.lang.StackOverflowError`
    'Exception in thread "',
    // Node: `/home/ann/towers.js:3`, above the line of source that failed.
    String.raw`(?<!\S)\S+\.[cm]?js:\d+$|^(?:node:[\w/]+|\[(?:eval|stdin)\]):\d+$`,
    // `Segmentation fault (core dumped)`, or `Killed`
    String.raw`(?:${PROCESS})?(?:${SIGNAL})|(?:^|${PROCESS})(?:Killed|Aborted)(?:$| {2}| \(core)`,
  ].join('|'),
);
/** A quick first test. Every match of `START` contains one of these. */
const SIGN =
  /Traceback|line \d|xception|\.[cm]?js:\d|node:|(?:eval|stdin)\]:\d|fault|Bus e|terminate|Killed|Aborted/;

/** `TypeError: …`, `java.lang.StackOverflowError`, or a signal's name. */
const ERROR = new RegExp(
  String.raw`^[\w.$]{0,80}(?:Error|Exception|Interrupt)\b|${SIGNAL}|Killed|Aborted`,
);
const WITHIN = /^(?:\s|$|\^|\}|Caused by: |During handling|Node\.js v)/;

/** A report is looked for only in this many characters at the end of a line. */
const LONGEST_START = 300;
const LONGEST_ERROR = 200;

export function crashWith(error: string): { name: 'crashed'; error: string } {
  return { name: 'crashed', error: error.trim().slice(0, LONGEST_ERROR) };
}

export class CrashReport {
  /** The error line of the last report. */
  #error: { readonly line: number; readonly text: string } | undefined;
  #state: 'outside' | 'source' | 'within' = 'outside';
  /** A Python traceback ends in its exception, whatever that is called. */
  #isTraceback = false;
  #recent = '';
  #mayStart = false;

  /**
   * Call this with each piece of the text before `strip`. If the piece has no sign of a crash, its
   * lines are not examined.
   */
  expect(piece: string): void {
    const text = this.#recent + piece;
    this.#mayStart = SIGN.test(text);
    this.#recent = text.slice(-2 * LONGEST_START);
  }

  /** The crash that was reported on or below this line, if any. */
  endingBelow(line: number): Ending | undefined {
    return this.#error && this.#error.line >= line ? crashWith(this.#error.text) : undefined;
  }

  /**
   * Returns the line without any part of a crash report. A prompt or a move before the report is
   * kept.
   */
  strip(row: string, line: number): string {
    if (!this.#mayStart && this.#state === 'outside') return row;
    const tail = row.slice(-LONGEST_START);
    const start = SIGN.test(tail) ? tail.search(START) : -1;
    if (start < 0 && this.#state === 'outside') return row;

    const before = start < 0 ? '' : row.slice(0, row.length - tail.length + start);
    const text = row.slice(before.length);
    const isError =
      this.#state !== 'source' &&
      !WITHIN.test(text) &&
      (ERROR.test(text) || (this.#isTraceback && start < 0));
    if (isError || start >= 0) this.#isTraceback = !isError && /^(?:Traceback| {2}File)/.test(text);
    if (isError) this.#error = { line, text };
    if (start >= 0) this.#state = !isError && /:\d+$/.test(tail) ? 'source' : 'within';
    else {
      this.#state = isError || this.#state === 'source' || WITHIN.test(text) ? 'within' : 'outside';
    }
    return this.#state === 'outside' ? row : before;
  }
}
