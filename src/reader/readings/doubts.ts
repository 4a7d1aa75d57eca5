// Lines that may have been moves. One is a reason to refuse only if it could turn a failure into a
// pass, or the reverse.
import type { Entry, Lexed } from '../lex/record.js';
import { advisingExtract, refusalAt, type Refusal } from '../refusal.js';
import type { Replay } from './replay.js';

const MOST_SHAPES = 64;
const ADVICE = 'Remove it, or write it like the other moves.';

interface Doubt {
  readonly entry: Entry;
  readonly movesBefore: number;
}

export class Doubts {
  /** The first move, if it may be a title instead. */
  oddFirst: Entry | undefined;
  /** Null for a caption, which keeps coming back, and for a title that names no pegs. */
  readonly #remarks = new Map<string, Doubt | null>();

  get isEmpty(): boolean {
    return !this.oddFirst && ![...this.#remarks.values()].some(Boolean);
  }

  add(entry: Entry, { length, hasFault }: Replay): void {
    const { record } = entry;
    const key = record.hasMoveInRemark ? record.text : record.shape;
    const isNew = !this.#remarks.has(key);
    if (isNew && (hasFault || this.#remarks.size === MOST_SHAPES)) return;
    const mayBeMove = isNew && (length > 0 || hasDestination(record));
    this.#remarks.set(key, mayBeMove ? { entry, movesBefore: length } : null);
  }

  refusal(replay: Replay): Refusal | undefined {
    const doubts = [...this.#remarks.values()].filter((doubt) => doubt !== null);
    const doubt = replay.isComplete ? furtherMove(doubts, replay) : missingMove(doubts, replay);
    if (!replay.isComplete && this.oddFirst && replay.fewestMoves === BigInt(replay.length - 1)) {
      const reason = `this may be a title or the first move. ${ADVICE}`;
      return advisingExtract(refusalAt(this.oddFirst, reason));
    }
    const reason = `this may be a move, and the verdict depends on it. ${ADVICE}`;
    return doubt && refusalAt(doubt.entry, reason, doubt.movesBefore);
  }
}

function hasDestination({ blanks }: Lexed): boolean {
  return blanks.some(({ label }) => label === 'to');
}

/** A program prints as many moves as a solution has, even with a bug. A list that lacks some may have them here. */
function missingMove(doubts: Doubt[], { length, fewestMoves }: Replay): Doubt | undefined {
  const missing = Number(fewestMoves) - length;
  const likely = doubts.filter(({ entry: { record }, movesBefore }) => {
    if (movesBefore === 0) return missing > 0;
    const mayBeLast =
      hasDestination(record) || record.words.includes('disk') || record.blanks.length > 2;
    return movesBefore < length || mayBeLast;
  });
  // What follows a move on its line may be any number of others.
  const most = likely.some(({ entry }) => entry.record.hasMoveInRemark) ? Infinity : likely.length;
  return missing !== 0 && missing <= most ? likely[0] : undefined;
}

/** Below a solution, "3 disks from A to C" sums it up. Other disks than all would undo it. */
function furtherMove(doubts: Doubt[], { length, position }: Replay): Doubt | undefined {
  return doubts.find(({ entry: { record }, movesBefore }) => {
    const count = record.blanks.find(({ label }) => label === 'count');
    return (
      movesBefore === length &&
      hasDestination(record) &&
      count &&
      Number(count.value) < position.length
    );
  });
}
