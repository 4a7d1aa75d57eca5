// A list within an answer. Prose may divide it, or stand between it and its drafts.
import { Board, type Attempt } from '../../puzzle/board.js';
import type { Position } from '../../puzzle/position.js';
import { rulesOf } from '../../puzzle/rules.js';
import type { Written } from '../learn/layout.js';
import type { Entry } from '../lex/record.js';
import { excerptOf, refusalAt, type Excerpt, type Refusal } from '../refusal.js';
import { Doubts } from './doubts.js';
import { judge } from './leftovers.js';
import { MovesReading, type Outcome } from './reading.js';
import { Replay } from './replay.js';

export class AnswerReading extends MovesReading {
  #doubts = new Doubts();
  #stoppedAt: Excerpt | undefined;
  #isAfterProse = false;
  /** Into how many parts prose has divided the list. */
  #parts = 1;
  #step: number | undefined;
  #longestDraft = 0;
  /** Set where a numbered move is given a second time, until a new list replaces this one. */
  #correction: Refusal | undefined;

  end(): Outcome {
    const { replay, usedLines } = this;
    replay.settleForetold();
    const refusal = this.refusal ?? this.#correction ?? this.#doubts.refusal(replay);
    return {
      replay,
      usedLines,
      refusal,
      stoppedAt: this.#stoppedAt,
      longestDraft: this.#longestDraft,
    };
  }

  protected readMove(written: Written, entry: Entry): void {
    const move = this.attemptOf(written, entry.line);
    if (!move) return;
    if (this.#isAfterProse && this.#startsAnew(move, written.step)) this.#restart();
    else if (this.#isAfterProse) this.#goOn(written.step, entry);
    this.#isAfterProse = false;
    if (this.#stoppedAt) return;
    if (this.replay.length === 0 && entry.record.shape !== this.layout.sample.shape)
      this.#doubts.oddFirst = entry;
    this.#step = written.step;
    this.replay.play(move, entry);
    this.use(entry);
    if (entry.record.hasMoveInRemark) this.#doubts.add(entry, this.replay);
  }

  protected readOther(entry: Entry): void {
    const { record, brackets } = entry;
    const { replay } = this;
    if (record.position !== undefined) return;
    const kind = brackets > 0 ? 'half a move' : judge(record, this.layout);
    const isBreak =
      kind === 'ellipsis' ||
      (kind === 'half a move' &&
        (record.words.length <= this.layout.sample.words.length ||
          record.isBroken ||
          brackets > 0));
    if (isBreak && replay.length === 0 && (brackets > 0 || record.isBroken)) {
      this.refuse(entry, `this is not one whole move. Write each move like this: ${this.example}.`);
    } else if (isBreak && !this.#isAfterProse && replay.length > 0 && !replay.passes) {
      if (!replay.hasFault) this.#stoppedAt ??= excerptOf(entry);
    } else if (/\p{L}/u.test(record.text)) {
      this.#isAfterProse = replay.length > 0;
      if (record.blanks.some(({ label }) => label === 'to') && kind !== 'remark')
        this.#doubts.add(entry, replay);
    }
  }

  #startsAnew(move: Attempt, step: number | undefined): boolean {
    const { replay } = this;
    if (this.#stoppedAt) return true;
    if (step !== undefined && step - 1 === this.#step) return false;
    if (replay.passes) return true;
    if (step !== undefined && step > 1) return false;
    // An answer that explains every move.
    if (this.#parts > 1 && this.#parts === replay.length) return false;
    const mayGoOn = step === undefined && !replay.hasFault && this.#isLegal(move, replay.position);
    return !mayGoOn && this.#isLegal(move, this.task.puzzle.from);
  }

  #goOn(step: number | undefined, entry: Entry): void {
    this.#parts++;
    if (step === undefined || step === 1 || step > (this.#step ?? 0)) return;
    const reason = `move ${step} is given a second time. End the answer with the whole list.`;
    this.#correction ??= refusalAt(entry, reason, this.replay.length);
  }

  #isLegal(move: Attempt, position: Position): boolean {
    return !('reason' in new Board(position, rulesOf(this.task.puzzle)).judge(move));
  }

  #restart(): void {
    this.#longestDraft = Math.max(this.#longestDraft, this.replay.length);
    this.replay = new Replay(this.task);
    this.#doubts = new Doubts();
    this.#stoppedAt = this.#correction = undefined;
    this.#parts = 1;
    this.usedLines = 0;
  }
}
