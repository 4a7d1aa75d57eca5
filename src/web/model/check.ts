import type { PlaybackState } from '../../playback/playback.js';
import { Replay } from '../../playback/replay.js';
import { linkTo, packList, readingQuery } from '../../grading/export/list-link.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { ListedMove, Passage } from '../../grading/reader/lex/record.js';
import { gradeSubmission, type Submission } from './grading.js';
import { readLink, rowOf } from './list-text.js';
import { reportOn, type Flag, type Report } from './report.js';

/**
 * The state of Check mode: a list, its grade and its replay. The list is graded again on each
 * change.
 */
export class Check {
  submission: Submission;
  /** It is null while there is no text, or a long one is being graded. */
  report: Report | null = null;
  replay: Replay;
  /** The flag that the user clicked. Another flag may have the same offset. */
  chosenFlag: Flag | undefined;

  readonly #onChange: () => void;
  #reading = new AbortController();
  /** The text, packed for a link. It is null if it is too long for one. */
  #packed: string | null = null;

  constructor(puzzle: Puzzle, submission: Submission, place: PlaybackState, onChange: () => void) {
    this.submission = submission;
    this.#onChange = onChange;
    this.replay = new Replay(puzzle, [], place, onChange);
    void this.#grade(place.offset);
  }

  /** A student's empty file or link is graded, but an empty box is not. */
  get isEmpty(): boolean {
    const { text, fileName, readError, isFromLink } = this.submission;
    return !fileName && !readError && !isFromLink && text.trim() === '';
  }

  /** The flag at the replay's current offset, if any. */
  get flag(): Flag | undefined {
    const here = this.report?.flags.filter(({ offset }) => BigInt(offset) === this.replay.offset);
    return here?.find((flag) => flag === this.chosenFlag) ?? here?.at(-1);
  }

  /** The illegal move, once the replay has reached it. */
  get illegal(): ListedMove | undefined {
    return this.flag?.kind === 'fault' ? this.report?.listed[this.flag.offset] : undefined;
  }

  /** The passage to highlight in the text. Before the first move, it is the most serious flag. */
  get pointer(): { readonly passage?: Passage; readonly kind?: Flag['kind'] } {
    const { flags = [], listed = [] } = this.report ?? {};
    const offset = Number(this.replay.offset);
    const flag = this.flag ?? (offset === 0 ? flags.at(-1) : undefined);
    return flag ?? { passage: listed[Math.max(0, offset - 1)] };
  }

  /** What to say beside the board. */
  get message(): string {
    const waiting = this.isEmpty ? 'Paste a list to replay it here.' : 'Reading…';
    return this.flag?.message ?? this.submission.readError ?? this.report?.verdict ?? waiting;
  }

  /**
   * The end of the URL that restores this list. It is empty for a class's file, to keep students'
   * texts out of the browser's history.
   */
  get addressEnd(): string {
    if (rowOf(this.submission) !== undefined) return '';
    return readingQuery(this.submission) + (this.#packed ? `#list=${this.#packed}` : '');
  }

  /** A link to this list, or null if it is too long for one. */
  linkFrom(page: URL): string | null {
    return linkTo(page, this.replay.puzzle, this.submission, this.#packed);
  }

  open(submission: Submission): void {
    this.submission = submission;
    void this.#grade(0n);
  }

  /**
   * Opens the list from a link. The replay starts at its mistake, which is what the link was sent
   * to show.
   */
  async unpack(packed: string): Promise<void> {
    const { signal } = this.#reading;
    const listText = await readLink(packed);
    if (signal.aborted) return;
    this.submission = { ...this.submission, ...listText };
    await this.#grade();
  }

  close(): void {
    this.#reading.abort();
    this.replay.close();
  }

  /**
   * @param offset Where the replay begins. By default, that is the most serious flag, or the end of
   * an unfinished list.
   */
  async #grade(offset?: bigint): Promise<void> {
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const { submission } = this;
    const { puzzle } = this.replay;
    this.#show(null, 0n);
    this.#packed = null;
    if (this.isEmpty) return;
    const graded = await gradeSubmission(submission, puzzle, signal);
    if (!graded || signal.aborted) return;
    const report = reportOn(graded, puzzle);
    const end = report.canBeFinished ? report.moves.length : 0;
    this.#show(report, offset ?? BigInt(report.flags.at(-1)?.offset ?? end));
    const packed = submission.readError ? null : await packList(new Blob([submission.text]));
    if (signal.aborted) return;
    this.#packed = packed;
    this.#onChange();
  }

  #show(report: Report | null, offset: bigint): void {
    const { puzzle, rate } = this.replay;
    const place = { offset, rate, paused: true };
    this.report = report;
    this.replay.close();
    this.replay = new Replay(puzzle, report?.moves ?? [], place, this.#onChange);
    this.#onChange();
  }
}
