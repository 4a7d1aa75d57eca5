import { pegNamePattern } from '../peg-names.js';
import { OPENING_LENGTH, type Outcome, type Reader, type Task } from '../reader.js';
import { chooseReader, type Trial } from './choice.js';
import { mayBeMisread } from './misreadings.js';
import { GrammarReader } from './grammar-reader.js';

/**
 * Reads a body that holds one list. The grammar reads the opening as it arrives. When that is whole,
 * or has a plain illegal move, a reader is chosen and given the rest.
 */
export class PlainReader implements Reader {
  /** The body's start. Once a reader is chosen, it is kept only to advise on a refusal. */
  opening = '';

  readonly #firstLine: number;
  readonly #grammar: GrammarReader;
  #chosen: Trial | undefined;

  constructor(task: Task, firstLine = 1) {
    this.#firstLine = firstLine;
    this.#grammar = new GrammarReader(task, firstLine, pegNamePattern(task.pegNames, 'y'));
  }

  get isDecided(): boolean {
    const chosen = this.#chosen;
    return chosen !== undefined && (chosen.refusal !== undefined || chosen.reader.isDecided);
  }

  write(piece: string): void {
    const room = this.#chosen ? 0 : OPENING_LENGTH - this.opening.length;
    if (room > 0) this.#readOpening(piece.slice(0, room));
    if (!this.isDecided) this.#chosen?.reader.write(piece.slice(room));
  }

  end(): Outcome {
    const { reader, refusal } = this.#chosen ?? this.#choose();
    const outcome = reader.end();
    return { ...outcome, refusal: refusal ?? outcome.refusal };
  }

  #readOpening(piece: string): void {
    const grammar = this.#grammar;
    const wasDecided = grammar.isDecided;
    this.opening += piece;
    grammar.write(piece);
    const hasJustFaulted = !wasDecided && grammar.replay.fault && !grammar.refusal;
    const isSettled = hasJustFaulted && !mayBeMisread(grammar, this.opening);
    if (isSettled || this.opening.length === OPENING_LENGTH) this.#choose();
  }

  #choose(): Trial {
    this.#chosen = chooseReader(this.#grammar, this.opening, this.#firstLine);
    if (!this.#chosen.refusal) this.opening = '';
    return this.#chosen;
  }
}
