import type { Task } from '../reader.js';
import type { Refusal } from '../refusal.js';
import type { Replay } from '../replay.js';
import type { Line } from './line.js';
import type { Sample } from './mentions.js';
import { mayHideMove, riskOf, type Risk, type Surroundings } from './risk.js';

/** Judges the lines that a reader cannot read, and then whether its verdict stands without them. */
export class SkippedLines {
  readonly #task: Task;
  readonly #replay: Replay;
  readonly #samples: Sample[];
  readonly #captions: ReadonlySet<string> | undefined;
  // Lines that were passed over, each as the refusal that it may yet become.
  #titleWithMove: Refusal | undefined;
  #remark: Refusal | undefined;
  #unclear: Refusal | undefined;

  constructor(task: Task, replay: Replay, samples: Sample[], captions?: ReadonlySet<string>) {
    this.#task = task;
    this.#replay = replay;
    this.#samples = samples;
    this.#captions = captions;
  }

  /** Set when a line that was passed over may be the cause of a bad verdict. */
  get refusal(): Refusal | undefined {
    if (this.#unclear && !this.#replay.isComplete()) return this.#unclear;
    return this.#replay.earlyFault ? this.#titleWithMove : undefined;
  }

  riskOf(line: Line): Risk {
    const risks = this.#samples.map((sample) => riskOf(line, this.#around(sample)));
    return risks.includes('move') ? 'move' : (risks[0] as Risk);
  }

  /** Returns the refusal if the line cannot be passed over. */
  passOver(line: Line, reason: Refusal): Refusal | undefined {
    const risk = this.riskOf(line);
    if (risk === 'decoration') return undefined;
    const refusal = { ...reason, movesBefore: this.#replay.length };
    if (risk === 'move') return refusal;

    if (this.#replay.length > 0) {
      this.#remark ??= refusal;
      if (risk === 'unclear') this.#unclear ??= refusal;
    } else if (this.#samples.some((sample) => mayHideMove(line, this.#around(sample)))) {
      this.#titleWithMove = refusal;
    }
    return undefined;
  }

  /** A remark between two moves may be a third. */
  noteMove(): void {
    this.#unclear ??= this.#remark;
  }

  #around(sample: Sample): Surroundings {
    return { task: this.#task, sample, captions: this.#captions, movesSoFar: this.#replay.length };
  }
}
