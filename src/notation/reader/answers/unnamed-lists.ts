import { PlainReader } from '../documents/plain-reader.js';
import type { TextLine } from '../lines/splitter.js';
import { KNOWN_NAMES_PATTERN, pegNamePattern } from '../peg-names.js';
import type { Outcome, Task } from '../reader.js';
import { notUtf8, UNDECODABLE_TEXT, type Refusal } from '../refusal.js';
import type { Replay } from '../replay.js';
import { Tokenizer } from '../tokens/tokenizer.js';
import { refused, type FoundList } from './found-list.js';
import { ListFinder } from './list-finder.js';
import { RunFinder } from './run-finder.js';
import { UnnamedStarts } from './starts.js';

export const NO_LIST: Refusal = {
  line: 1,
  detail:
    'No list of moves was found. Write it like moves = [[1, "A", "C"], [2, "A", "B"]], or a move a line.',
};

/**
 * Finds the last list of an answer that names none: in brackets or a table, or as a run of lines.
 * The answer may also be no more than a program's output, so it is read as a plain body too.
 */
export class UnnamedLists {
  readonly #task: Task;
  readonly #brackets: ListFinder;
  readonly #runs: RunFinder;
  readonly #whole: PlainReader;
  #undecodable: Refusal | undefined;

  constructor(task: Task) {
    const names = pegNamePattern(task.pegNames, 'y') ?? KNOWN_NAMES_PATTERN;
    this.#task = task;
    this.#brackets = new ListFinder(task, new Tokenizer(task.pegs, names), new UnnamedStarts());
    this.#runs = new RunFinder(task);
    this.#whole = new PlainReader(task);
  }

  /** `lines` are those that the piece ends, blank ones aside. */
  write(piece: string, lines: TextLine[]): void {
    this.#brackets.write(piece);
    this.#whole.write(piece);
    for (const line of lines) {
      this.#runs.accept(line);
      if (UNDECODABLE_TEXT.test(line.text)) this.#undecodable ??= notUtf8(line.number);
    }
  }

  /** `namedFailure` is why a list with a name could not be read. No earlier list makes up for that. */
  end(answerLines: number, namedFailure: Refusal | undefined): Outcome {
    this.#brackets.end();
    const { last: draft, undecodable } = this.#brackets;
    const list = this.#lastOf(this.#runs.last, draft);
    if (undecodable) return refused(undecodable, this.#task);
    if (namedFailure && namedFailure.line > (list?.endLine ?? 0)) {
      return refused(namedFailure, this.#task);
    }

    const whole = this.#whole.end();
    if (!whole.refusal && coversLastList(whole.replay, list)) return whole;
    if (!list) {
      const cause = whole.refusal?.cause && whole.refusal;
      return refused(this.#undecodable ?? cause ?? NO_LIST, this.#task);
    }

    const outcome = list.end(answerLines);
    // A plain body may have lines of any length.
    if (outcome.refusal && !whole.refusal && whole.replay.firstLine === list.startLine)
      return whole;
    if (outcome.refusal || outcome.replay.isComplete()) return outcome;
    const isDoubtful =
      list === draft
        ? this.#mayBeRemark(draft, outcome.replay)
        : this.#runs.mayBeCutOff(outcome.replay, draft?.moveCount ?? 0, namedFailure !== undefined);
    return isDoubtful ? refused(notTheWholeList(list), this.#task) : outcome;
  }

  /** Of two that overlap, the outer one is the list. A single move after a list only mentions it. */
  #lastOf(run: FoundList | undefined, draft: FoundList | undefined): FoundList | undefined {
    if (!run || !draft) return run ?? draft;
    const isRunFirst = (run.startLine - draft.startLine || draft.moveCount - run.moveCount) < 0;
    const [earlier, later] = isRunFirst ? [run, draft] : [draft, run];
    const isMention = later.moveCount === 1 && earlier.moveCount > 1 && this.#task.puzzle.disks > 1;
    return isMention || later.startLine <= earlier.endLine ? earlier : later;
  }

  /** After a list, brackets that begin with an illegal move are as likely to hold a position or a tally. */
  #mayBeRemark({ startLine }: FoundList, { fault }: Replay): boolean {
    const run = this.#runs.last;
    return fault?.index === 0 && run !== undefined && run.moveCount > 1 && run.endLine < startLine;
  }
}

/** Whether the answer's reading as a plain body is the last list, or a complete one that ends with it. */
function coversLastList(whole: Replay, list: FoundList | undefined): boolean {
  if (!list) return whole.length > 0;
  return whole.isComplete() && whole.lastLine !== null && whole.lastLine >= list.endLine;
}

function notTheWholeList({ startLine: line }: FoundList): Refusal {
  const detail = `What begins on line ${line} may be only the end of a list, or a remark on one. Give the whole list in one piece, after the prose.`;
  return { line, detail };
}
