import { HanoiError } from '../../client/index.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { End } from './editing.js';
import { inPageWords } from './page-words.js';

const NO_ANSWER = 'The service did not answer. Try again in a moment.';
const TIMEOUT_MS = 10_000;

/** Something that a person should know, though nothing went wrong, and perhaps a way on. */
export interface Remark {
  readonly text: string;
  readonly offer?: { readonly label: string; readonly accept: () => void };
}

/** What went wrong with the last thing that a person asked for, or that it is still under way. */
export class Notices {
  problems: string[] = [];
  remark: Remark | null = null;
  /** What was typed into the setup and refused. A position stays in its field, to be corrected. */
  refused: Partial<Record<End | 'disks', string>> | null = null;

  readonly #onChange: () => void;
  #question: { readonly subject: string; readonly isWanted: () => boolean } | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Set while a question to the service is open, and its answer is still wanted. */
  get waiting(): string | null {
    return this.#question?.isWanted() ? `Waiting for ${this.#question.subject}…` : null;
  }

  report(...problems: string[]): void {
    this.problems = problems;
    this.remark = null;
    this.refused = null;
    this.#onChange();
  }

  tell(remark: Remark): void {
    this.report();
    this.remark = remark;
  }

  /** A person has gone on to something else. The press that leaves a field keeps its refusal. */
  moveOn(): void {
    if (!this.refused) this.report();
  }

  /** Clears the problems, and reports any that `action` meets. True when it meets none. */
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

  /** The service's answer. Null when there is none, or it is no longer wanted. */
  async ask<Reply>(
    subject: string,
    request: (signal: AbortSignal) => Promise<Reply>,
    isWanted = (): boolean => true,
  ): Promise<Reply | null> {
    const question = (this.#question = { subject, isWanted });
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

  /** The open question is of no interest any more. */
  dropQuestion(): void {
    this.#question = undefined;
  }

  /** The service is back. */
  withdrawNoAnswer(): void {
    this.problems = this.problems.filter((problem) => problem !== NO_ANSWER);
  }
}

export function describe(error: unknown): string {
  if (error instanceof PuzzleError) return inPageWords(error.wording);
  return error instanceof HanoiError ? error.message : NO_ANSWER;
}
