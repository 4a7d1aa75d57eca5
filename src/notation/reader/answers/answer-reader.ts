import { isBlank } from '../lines/line.js';
import { LINE_END, LineSplitter } from '../lines/splitter.js';
import { pegNamePattern } from '../peg-names.js';
import { OPENING_LENGTH, type Outcome, type Reader, type Task } from '../reader.js';
import { Tokenizer } from '../tokens/tokenizer.js';
import { refused } from './found-list.js';
import { ListFinder } from './list-finder.js';
import { NamedStarts } from './starts.js';
import { UnnamedLists } from './unnamed-lists.js';

/**
 * Reads a whole answer, prose and drafts included. The last list with a name or a CSV header counts.
 * Until one comes, it also looks for lists in any other notation.
 */
export class AnswerReader implements Reader {
  readonly #task: Task;
  readonly #named: ListFinder;
  readonly #unnamed: UnnamedLists;
  readonly #splitter = new LineSplitter(OPENING_LENGTH, LINE_END);
  #filledLines = 0;

  constructor(task: Task) {
    const tokenizer = new Tokenizer(task.pegs, pegNamePattern(task.pegNames, 'y'));
    this.#task = task;
    this.#named = new ListFinder(task, tokenizer, new NamedStarts(tokenizer));
    this.#unnamed = new UnnamedLists(task);
  }

  get isDecided(): boolean {
    return this.#named.undecodable !== undefined;
  }

  write(piece: string): void {
    const lines = this.#splitter.split(piece).filter(({ text }) => !isBlank(text));
    this.#filledLines += lines.length;
    this.#named.write(piece);
    if (!this.#named.hasList) this.#unnamed.write(piece, lines);
  }

  end(): Outcome {
    this.#named.end();
    const { last, failure, undecodable } = this.#named;
    if (undecodable) return refused(undecodable, this.#task);
    return last?.end(this.#filledLines) ?? this.#unnamed.end(this.#filledLines, failure);
  }
}
