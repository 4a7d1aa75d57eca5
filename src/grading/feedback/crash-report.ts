// Finds the report that Python, Java, Node or a shell prints when a program crashes.
import type { Ending } from './causes.js';

/** How a shell names the process that a signal ended: `run.sh: line 1: 80 ` */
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
/** Every start has one of these, which are far quicker to look for. */
const SIGN =
  /Traceback|line \d|xception|\.[cm]?js:\d|node:|(?:eval|stdin)\]:\d|fault|Bus e|terminate|Killed|Aborted/;

/** `TypeError: …`, `java.lang.StackOverflowError`, or a signal's name. */
const ERROR = new RegExp(
  String.raw`^[\w.$]{0,80}(?:Error|Exception|Interrupt)\b|${SIGNAL}|Killed|Aborted`,
);
const WITHIN = /^(?:\s|$|\^|\}|Caused by: |During handling|Node\.js v)/;

/** A report starts within this many characters of its line's end. */
const LONGEST_START = 300;
const LONGEST_ERROR = 200;

export function crashWith(error: string): { name: 'crashed'; error: string } {
  return { name: 'crashed', error: error.trim().slice(0, LONGEST_ERROR) };
}

export class CrashReport {
  /** That of the last report. */
  #error: { readonly line: number; readonly text: string } | undefined;
  #state: 'outside' | 'source' | 'within' = 'outside';
  /** A Python traceback ends in its exception, whatever that is called. */
  #isTraceback = false;
  #recent = '';
  #mayStart = false;

  /** Hears each piece of the text before its lines, so that most lines need no look. */
  expect(piece: string): void {
    const text = this.#recent + piece;
    this.#mayStart = SIGN.test(text);
    this.#recent = text.slice(-2 * LONGEST_START);
  }

  /** The crash that the text ends in, where its last move is on this line. */
  endingBelow(line: number): Ending | undefined {
    return this.#error && this.#error.line >= line ? crashWith(this.#error.text) : undefined;
  }

  /** What is left of a line without the report. A prompt or a move may stand before its start. */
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
    else
      this.#state = isError || this.#state === 'source' || WITHIN.test(text) ? 'within' : 'outside';
    return this.#state === 'outside' ? row : before;
  }
}
