import { HanoiError } from '../../client/index.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { End } from './editing.js';
import { inPageWords } from './page-words.js';

const NO_ANSWER = 'The service did not answer. Try again in a moment.';
const TIMEOUT_MS = 10_000;

/** A notice that is not an error. It may offer an action. */
export interface Notice {
  readonly text: string;
  readonly offer?: { readonly label: string; readonly accept: () => void };
}

/** The errors and notices from the user's last action, and the request that it is waiting for. */
export class Notices {
  problems: string[] = [];
  notice: Notice | null = null;
  /**
   * The text that was refused in a setup field. A position stays in its field, so that it can be
   * corrected.
   */
  refused: Partial<Record<End | 'disks', string>> | null = null;

  readonly #onChange: () => void;
  #question: { readonly subject: string; readonly isWanted: () => boolean } | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The message to show while a request is pending and its answer is still wanted. */
  get waiting(): string | null {
    return this.#question?.isWanted() ? `Waiting for ${this.#question.subject}…` : null;
  }

  report(...problems: string[]): void {
    this.problems = problems;
    this.notice = null;
    this.refused = null;
    this.#onChange();
  }

  tell(notice: Notice): void {
    this.report();
    this.notice = notice;
  }

  /**
   * Clears the notices when the user does something else. A refused field keeps its error, because
   * the same click may have committed it.
   */
  moveOn(): void {
    if (!this.refused) this.report();
  }

  /**
   * Clears the errors, runs `action`, and reports any error that it throws. Returns whether it
   * succeeded.
   */
  attempt(action: () => void, typed: Notices['refused'] = null): boolean {
    this.report();
    try {
      action();
      return true;
    } catch (error) {
      this.report(describe(error));
      this.refused = typed;
      return false;
    }
  }

  /**
   * Makes a request, and reports its failure. Resolves to null if it fails, or is no longer wanted.
   */
  async ask<Reply>(
    subject: string,
    request: (signal: AbortSignal) => Promise<Reply>,
    isWanted = (): boolean => true,
  ): Promise<Reply | null> {
    const question = { subject, isWanted };
    this.#question = question;
    this.report();
    const [outcome] = await Promise.allSettled([request(AbortSignal.timeout(TIMEOUT_MS))]);
    if (this.#question !== question) return null;
    this.dropQuestion();
    this.#onChange();
    if (!isWanted()) return null;
    if (outcome.status === 'fulfilled') return outcome.value;
    this.report(describe(outcome.reason));
    return null;
  }

  /** Ignores the answer to the pending request. */
  dropQuestion(): void {
    this.#question = undefined;
  }

  /** Removes the "did not answer" error, once the service is back. */
  withdrawNoAnswer(): void {
    this.problems = this.problems.filter((problem) => problem !== NO_ANSWER);
  }
}

export function describe(error: unknown): string {
  if (error instanceof PuzzleError) return inPageWords(error.wording);
  return error instanceof HanoiError ? error.message : NO_ANSWER;
}
