import { KNOWN_NAMES_PATTERN, patternOf } from '../peg-names.js';
import { isStack, refusalOfPositions } from '../printout/diagnosis.js';
import { isBlank } from '../printout/line.js';
import { mayHideMove, riskOf, TELLTALE_MOVES } from '../printout/other-lines.js';
import {
  notUtf8,
  OPENING_LENGTH,
  type Outcome,
  type Reader,
  type Refusal,
  type Task,
} from '../reader.js';
import { Replay } from '../replay.js';
import { LINE_END, LineSplitter } from '../tokens/lines.js';
import { Tokenizer } from '../tokens/tokenizer.js';
import type { Draft, Span } from './draft.js';
import { ListFinder } from './list-finder.js';
import { PlainReader } from './plain-reader.js';
import { RunFinder } from './run-finder.js';
import type { Run } from './run.js';
import { NamedStarts, UnnamedStarts } from './starts.js';

export const NO_LIST: Refusal = {
  line: 1,
  detail:
    'No list of moves was found. Write it like moves = [[1, "A", "C"], [2, "A", "B"]], or a move a line.',
};

/**
 * Reads a whole answer, prose and drafts included. The last list with a name or a CSV header counts.
 * Until one comes, it also looks for lists in any other notation, and reads the answer as a plain body.
 */
export class AnswerReader implements Reader {
  readonly #task: Task;
  readonly #named: ListFinder;
  readonly #unnamed: ListFinder;
  readonly #runs: RunFinder;
  readonly #plain: PlainReader;
  readonly #splitter = new LineSplitter(OPENING_LENGTH, LINE_END);
  #lines = 0;
  #filledLines = 0;
  #undecodable: Refusal | undefined;
  /** The last run that had a line too long to keep. */
  #cutRun: Run | undefined;

  constructor(task: Task) {
    const given = patternOf(task.pegNames, 'y');
    const tokenizer = new Tokenizer(task.pegs, given);
    this.#task = task;
    this.#named = new ListFinder(task, tokenizer, new NamedStarts(tokenizer));
    this.#unnamed = new ListFinder(
      task,
      new Tokenizer(task.pegs, given ?? KNOWN_NAMES_PATTERN),
      new UnnamedStarts(),
    );
    this.#runs = new RunFinder(task);
    this.#plain = new PlainReader(task);
  }

  get isDecided(): boolean {
    return this.#named.undecodable !== undefined;
  }

  write(piece: string): void {
    this.#named.write(piece);
    const isSeeking = !this.#named.hasList;
    for (const text of this.#splitter.split(piece)) {
      this.#lines++;
      if (isBlank(text)) continue;
      this.#filledLines++;
      if (!isSeeking) continue;
      this.#runs.accept(text, this.#lines);
      if (text.length > OPENING_LENGTH && this.#runs.last?.endLine === this.#lines)
        this.#cutRun = this.#runs.last;
      if (/[\0\uFFFD]/.test(text)) this.#undecodable ??= notUtf8(this.#lines);
    }
    if (!isSeeking) return;
    this.#unnamed.write(piece);
    this.#plain.write(piece);
  }

  end(): Outcome {
    const named = this.#named;
    named.end();
    if (named.undecodable) return this.#refuse(named.undecodable);
    if (named.last) return this.#gradeDraft(named.last);

    this.#unnamed.end();
    const { last: draft, undecodable } = this.#unnamed;
    const run = this.#runs.last;
    if (undecodable) return this.#refuse(undecodable);
    // A named list that cannot be read is not made up for by an earlier one.
    const endLine = Math.max(draft?.endLine ?? 0, run?.endLine ?? 0);
    if (named.failure && named.failure.line > endLine) return this.#refuse(named.failure);
    if (run && (!draft || this.#replaces(run, draft))) return this.#gradeRun(run, draft);
    if (draft) return this.#gradeUnnamed(draft, run);

    const plain = this.#plain.end();
    if (!plain.refusal && plain.replay.length > 0) return plain;
    return this.#refuse(
      this.#undecodable ?? (plain.refusal?.isDiagnosis ? plain.refusal : NO_LIST),
    );
  }

  /** Of two that overlap, the outer one is the list. A single move after a list only mentions it. */
  #replaces(run: Run, draft: Draft): boolean {
    if (run.startLine <= draft.endLine && draft.startLine <= run.endLine)
      return (
        run.startLine < draft.startLine ||
        (run.startLine === draft.startLine && run.length > draft.length)
      );
    const [earlier, later] = run.startLine < draft.startLine ? [run, draft] : [draft, run];
    const isMention = later.length === 1 && earlier.length > 1 && this.#task.puzzle.disks > 1;
    return (isMention ? earlier : later) === run;
  }

  #gradeDraft(draft: Draft): Outcome {
    const { stoppedAt } = draft;
    const replay = draft.replay();
    replay.end();
    // `[[[3, 2, 1], [], []], …` stops at its first empty peg.
    const isOneStack =
      draft.length === 1 &&
      replay.firstMove &&
      isStack(replay.firstMove) &&
      replay.grade().legalMoves === 0;
    if (isOneStack && stoppedAt?.text.includes('[]'))
      return this.#refuse(refusalOfPositions(stoppedAt));
    return { replay, skippedLines: this.#linesBeside(draft), stoppedAt, refusal: replay.refusal };
  }

  /** After a list, brackets that begin with an illegal move are as likely to hold a position or a tally. */
  #gradeUnnamed(draft: Draft, run: Run | undefined): Outcome {
    const outcome = this.#gradeDraft(draft);
    const followsList = run !== undefined && run.length > 1 && run.endLine < draft.startLine;
    if (outcome.refusal || !followsList || outcome.replay.grade().fault?.index !== 0)
      return outcome;
    return this.#refuse(notTheWholeList(draft));
  }

  #gradeRun(run: Run, draft: Draft | undefined): Outcome {
    if (run === this.#cutRun) {
      const plain = this.#plain.end();
      if (!plain.refusal && plain.replay.firstLine === run.startLine) return plain;
      return this.#refuse({
        line: run.endLine,
        detail: `Line ${run.endLine} is too long to be read within prose. Begin the list with moves = [, or write a move a line.`,
      });
    }
    const outcome = {
      ...run.end(),
      skippedLines: this.#linesBeside(run),
      stoppedAt: run.stoppedAt,
    };
    if (outcome.refusal || !this.#mayBeFragment(run, outcome.replay, draft)) return outcome;

    // A list that is complete when the lines between its parts are passed over was one list.
    const plain = this.#plain.end();
    if (!plain.refusal && plain.replay.lastLine === run.endLine && plain.replay.isComplete())
      return plain;
    return this.#refuse(notTheWholeList(run));
  }

  /** Nothing marks where a run begins, so prose between its moves may have cut it off from its start. */
  #mayBeFragment(run: Run, replay: Replay, draft: Draft | undefined): boolean {
    if (replay.isComplete()) return false;
    const movesBefore = this.#runs.movesBefore + (draft?.length ?? 0);
    const faultIndex = replay.grade().fault?.index ?? Infinity;
    const { lineAbove } = this.#runs;
    if (lineAbove && !lineAbove.shape.endsWith(':')) {
      if (riskOf(lineAbove, run.surroundings, this.#task) === 'move') return true;
      if (faultIndex < TELLTALE_MOVES && mayHideMove(lineAbove, run.surroundings, this.#task))
        return true;
    }
    const followsList = movesBefore > 0 || this.#named.failure !== undefined;
    return (followsList && faultIndex === 0) || run.length <= Math.ceil(movesBefore / 2);
  }

  #linesBeside(list: Span): number {
    return this.#filledLines - list.lines;
  }

  #refuse(refusal: Refusal): Outcome {
    return { replay: new Replay(this.#task), skippedLines: 0, refusal };
  }
}

function notTheWholeList({ startLine: line }: Span): Refusal {
  const detail = `What begins on line ${line} may be only the end of a list, or a remark on one. Give the whole list in one piece, after the prose.`;
  return { line, detail };
}
