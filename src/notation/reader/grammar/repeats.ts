import type { Attempt } from '../../../puzzle/board.js';
import { Memo } from '../memo.js';
import type { Replay } from '../replay.js';
import type { Cursor } from '../tokens/cursor.js';

/** The text from the end of one move to the end of the next, and what it was read as. */
interface Known {
  readonly move: Attempt;
  /** How many lines end before the move, and in all of the text. */
  readonly linesBefore: number;
  readonly lineEnds: number;
  readonly endColumn: number;
}

/** Recognises the text of a move that has been parsed before, which is several times quicker. */
export class Repeats {
  readonly #cursor: Cursor;
  readonly #replay: Replay;
  readonly #known = new Memo<Known>();
  /** The open brackets and the last character, after the moves that are known. */
  #place: string | undefined;
  /** The text that the parser is at work on, to be known if it proves to be one move. */
  #candidate: { text: string; endOffset: number; linesEnded: number; moves: number } | undefined;

  constructor(cursor: Cursor, replay: Replay) {
    this.#cursor = cursor;
    this.#replay = replay;
  }

  /** Call this where a move has just ended and the parser is steady. It replays the known ones that follow. */
  continueAfter(move: Attempt, line: number, brackets: string): void {
    const cursor = this.#cursor;
    const ending = cursor.text.charAt(cursor.at - 1);
    if (!'}]),\r\n'.includes(ending) || (this.#place ??= brackets + ending) !== brackets + ending)
      return;
    this.#learn(move, line);

    const replay = this.#replay;
    for (
      let text = cursor.peekThrough(ending);
      text && !replay.isOver;
      text = cursor.peekThrough(ending)
    ) {
      const known = this.#known.get(text);
      if (!known) {
        const { offset, linesEnded } = cursor;
        this.#candidate = {
          text,
          endOffset: offset + text.length,
          linesEnded,
          moves: replay.length,
        };
        return;
      }
      replay.add(known.move, cursor.linesEnded + known.linesBefore + 1);
      cursor.jump(text.length, known.lineEnds, known.endColumn);
    }
  }

  /** The text at hand holds more than a move, so it must be parsed each time. */
  forgetCandidate(): void {
    this.#candidate = undefined;
  }

  #learn(move: Attempt, line: number): void {
    const { offset, linesEnded, column } = this.#cursor;
    const candidate = this.#candidate;
    if (candidate?.endOffset !== offset || candidate.moves !== this.#replay.length - 1) return;
    const { text } = candidate;
    // What a `#` means can depend on the text before it.
    if (text.includes('#')) return;
    this.#known.set(text, {
      move,
      linesBefore: line - 1 - candidate.linesEnded,
      lineEnds: linesEnded - candidate.linesEnded,
      endColumn: column,
    });
  }
}
