// A list of positions, in which each change is a move.
import { plural } from '../../puzzle/wording.js';
import type { Entry } from '../lex/record.js';
import { GOAL, Reading, type Outcome } from './reading.js';
import { Replay } from './replay.js';

export class PositionsReading extends Reading {
  #isAfterProse = false;

  override get isDecided(): boolean {
    return super.isDecided || (this.replay.hasFault && !this.task.extract);
  }

  end(): Outcome {
    return { replay: this.replay, usedLines: this.usedLines, refusal: this.refusal };
  }

  protected read(entry: Entry): void {
    const { position, text, words } = entry.record;
    const { disks, from } = this.task.puzzle;
    if (position === undefined) this.#isAfterProse ||= words.length > 2;
    if (position === undefined || GOAL.test(text)) return;
    // An answer may begin again.
    if (this.task.extract && this.#isAfterProse && position === from)
      this.replay = new Replay(this.task);
    this.#isAfterProse = false;
    this.use(entry);
    if (this.replay.playTo(position, entry)) return;
    const reason =
      position.length === disks
        ? 'more than one disk has moved since the position before. Show the position after every move.'
        : `a position must have each of the puzzle's ${plural(disks, 'disk')} once.`;
    this.refuse(entry, reason);
  }
}
