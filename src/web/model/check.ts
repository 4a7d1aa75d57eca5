import type { Place } from '../../playback/playback.js';
import { Replay } from '../../playback/replay.js';
import type { ReadingOptions } from '../../protocol/list-link.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { formatCount } from '../../puzzle/wording.js';
import { reportOn, type Report } from './report.js';

/** What a person handed in. It is plain JSON, so that it can be saved. */
export interface Submission extends ReadingOptions {
  readonly text: string;
}

/** A list that is graded again on each change, and its replay. */
export class Check {
  submission: Submission;
  /** Null while there is no text, or a long one is being read. */
  report: Report | null = null;
  replay: Replay;

  readonly #onChange: () => void;
  #reading = new AbortController();

  constructor(puzzle: AnyPuzzle, submission: Submission, place: Place, onChange: () => void) {
    this.submission = submission;
    this.#onChange = onChange;
    this.replay = new Replay(puzzle, [], place, onChange);
    void this.#grade(place.offset);
  }

  get isEmpty(): boolean {
    return this.submission.text.trim() === '';
  }

  /** Whether the replay has come up to the list's illegal move. */
  get isAtFault(): boolean {
    return this.report?.illegal !== undefined && this.replay.remaining === 0n;
  }

  /** Whether the board shows what the list's first wasted move led to. */
  get isAtWaste(): boolean {
    return this.report?.firstWasted === Number(this.replay.offset) - 1;
  }

  /** What to say beside the board. */
  get message(): string {
    if (this.isAtWaste && !this.isAtFault) {
      return `Move ${formatCount(this.replay.offset)} is the first that comes no closer to the goal.`;
    }
    return this.report?.verdict ?? (this.isEmpty ? 'Paste a list to replay it here.' : 'Reading…');
  }

  edit(changes: Partial<Submission>): void {
    this.submission = { ...this.submission, ...changes };
    void this.#grade(0n);
  }

  close(): void {
    this.#reading.abort();
    this.replay.close();
  }

  async #grade(offset: bigint): Promise<void> {
    this.close();
    this.#reading = new AbortController();
    this.#show(null, 0n);
    if (this.isEmpty) return;
    const { signal } = this.#reading;
    const { text, ...options } = this.submission;
    const report = await reportOn(text, this.replay.puzzle, options, signal);
    if (!signal.aborted) this.#show(report, offset);
  }

  #show(report: Report | null, offset: bigint): void {
    const { puzzle, rate } = this.replay;
    const place = { offset, rate, paused: true };
    this.report = report;
    this.replay = new Replay(puzzle, report?.moves ?? [], place, this.#onChange);
    this.#onChange();
  }
}
