// A body that is one list, such as a program's output. All of it has to be accounted for.
import type { Layout, Written } from '../learn/layout.js';
import type { Entry } from '../lex/record.js';
import type { Naming } from '../peg-names.js';
import { advisingExtract, notUtf8, refusalAt } from '../refusal.js';
import type { Task } from '../task.js';
import { Doubts } from './doubts.js';
import { judge } from './leftovers.js';
import { MovesReading, type Outcome } from './reading.js';

export class PrintoutReading extends MovesReading {
  readonly #doubts = new Doubts();
  /** Prose came before the list, so a better one may follow it. */
  #hasProse: boolean;
  #first: Entry | undefined;
  /** The counts of lines, as they were at the illegal move. */
  #atFault: Pick<Outcome, 'usedLines' | 'textLines'> | undefined;
  #isFaultSure = false;
  #movesOfOtherList = 0;

  constructor(task: Task, layout: Layout, naming: Naming, hasProse: boolean) {
    super(task, layout, naming);
    this.#hasProse = hasProse;
  }

  override get isDecided(): boolean {
    // After a sure fault, the moves that follow may still show its cause.
    return this.#isFaultSure ? !this.replay.causes.isOpen : this.refusal !== undefined;
  }

  end(): Outcome {
    const { replay, usedLines } = this;
    replay.settleForetold();
    if (replay.passesWithoutDisks && this.#first) {
      const reason =
        'it is not clear what these numbers are. Print the disk, from 1 for the smallest, or no number.';
      this.refusal ??= refusalAt(this.#first, reason);
    }
    const refusal = this.#isFaultSure ? undefined : (this.refusal ?? this.#doubts.refusal(replay));
    return { replay, usedLines, ...this.#atFault, refusal };
  }

  protected override read(entry: Entry): void {
    if (entry.record.isUndecodable && !this.replay.hasFault)
      this.refusal = notUtf8(entry.line, this.replay.length);
    else super.read(entry);
  }

  protected readMove(written: Written, entry: Entry): void {
    const { replay } = this;
    const first = (this.#first ??= entry);
    if (entry.brackets !== first.brackets) return this.#refuseSecondList(entry);
    if (entry === first && entry.record.shape !== this.layout.sample.shape)
      this.#doubts.oddFirst = entry;
    const move = this.attemptOf(written, entry.line);
    if (!move) return;
    replay.play(move, entry, written.isDiskGuessed);
    this.use(entry);
    if (entry.record.hasMoveInRemark) this.#doubts.add(entry, replay);
    if (!replay.hasFault || this.#atFault) return;
    this.#atFault = { usedLines: this.usedLines, textLines: entry.textLines };
    this.#isFaultSure = !this.#hasProse && this.#doubts.isEmpty && !replay.isDiskInDoubt;
  }

  protected readOther(entry: Entry): void {
    const { replay } = this;
    const { record, brackets } = entry;
    const isItem =
      brackets > 0 && brackets === this.#first?.brackets && record.position === undefined;
    const kind = isItem ? 'half a move' : judge(record, this.layout);
    if (kind === 'harmless') return;
    // The form of a list may be shown above it, as in `[[disk, from, to], ...]`.
    const isPattern = kind === 'ellipsis' && replay.length === 0 && record.text.includes(']');
    if (kind === 'remark' || isPattern) return this.#addRemark(entry);
    if (replay.hasFault) {
      if (kind === 'another move' && ++this.#movesOfOtherList > 1) this.#refuseSecondList(entry);
    } else if (kind === 'another move') {
      const doubt =
        replay.length === 0 ? 'this may be a title or a move, but' : 'this looks like a move, but';
      const reason = `${doubt} it is not written like the others: ${this.example}.`;
      this.refusal = advisingExtract(refusalAt(entry, reason, replay.length));
    } else {
      const cause =
        kind === 'ellipsis' ? 'moves seem to be left out' : 'this is not one whole move';
      this.refuse(entry, `${cause}. Write each move like this: ${this.example}.`);
    }
  }

  #addRemark(entry: Entry): void {
    const { replay } = this;
    const { words, position } = entry.record;
    if (replay.length === 0 && words.length > 0) this.#hasProse = true;
    if (position !== undefined) return;
    // One move by itself within prose may be no part of the list that follows.
    if (replay.length === 1 && this.#hasProse && words.length > 2)
      this.#doubts.oddFirst = this.#first;
    this.#doubts.add(entry, replay);
  }

  #refuseSecondList(entry: Entry): void {
    const reason = 'this is part of a second list. Send one.';
    this.refusal = advisingExtract(refusalAt(entry, reason, this.replay.length));
  }
}
