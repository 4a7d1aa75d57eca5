// Finds the list that counts within a whole answer. It only says where lists begin and end: each is
// read as any other, and a draft that is outranked is never learned or played.
import { keyOf } from './learn/layout.js';
import { mayBeMove } from './learn/statements.js';
import { FRAME, type Entry, type Lexed, type Listener } from './lex/record.js';
import { List } from './list.js';
import { noMoves, type Outcome } from './readings/reading.js';
import { notUtf8 } from './refusal.js';
import type { Task } from './task.js';

/** Of two lists in one part of an answer, the higher rank counts, and then the later. */
const RANKS = { loneMove: 0, loneInBrackets: 1, positions: 2, unnamed: 3, longerName: 4, named: 5 };

const POSITIONS = 'positions';
const MOVE_IN_BRACKETS = /\[ ?(?:\d+[, ]+)?["']?\w["']?(?:[, ]+| ?(?:-+>|→|to) ?)["']?\w["']? ?\]/g;

interface Candidate {
  readonly list: List;
  /** Which final answer it stands in, from 1; or 0. */
  readonly part: number;
  /** That of its moves. Absent in brackets, and under a header. */
  readonly key?: string;
  readonly name?: string;
  moves: number;
  rank: number;
}

export class Finder implements Listener {
  readonly #task: Task;
  readonly #lex: (text: string) => Lexed;
  #best: Candidate | undefined;
  /** The length of the list that it replaced, if that was of the same standing. */
  #replacedLength = 0;
  #current: Candidate | undefined;
  /** Lines that may begin another list, if a second like them follows. */
  #rivals: Candidate[] = [];
  #positions: Candidate | undefined;
  #isBrokenOff = false;
  /** The last entry that may be a move. */
  #previous: Entry | undefined;
  /** The last line of prose with a move in brackets. */
  #aside: Entry | undefined;
  #damaged: Entry | undefined;
  #finals = 0;
  #part = 0;
  #isInBox = false;

  constructor(task: Task, lex: (text: string) => Lexed) {
    this.#task = task;
    this.#lex = lex;
  }

  readonly isDecided = false;

  add(entry: Entry): void {
    const { record } = entry;
    const current = this.#current;
    if (record.isUndecodable) this.#damaged ??= entry;
    if (this.#isBrokenOff) {
      this.#isBrokenOff = false;
      current?.list.add({ ...entry, record: { ...FRAME, text: record.text, isBroken: true } });
      if (current?.name === 'moves' && current.moves === 0) this.#offer(current, RANKS.unnamed);
      this.#current = undefined;
      return this.add(entry);
    }
    current?.list.add(entry);
    const key = keyIfMove(record);
    if (current && key && (key === current.key || !current.key)) {
      if (this.#rivals.length > 0) this.#rivals = [];
      this.#count(current, record);
    } else if (current?.name === undefined) {
      this.#addOutside(entry, key);
    } else if (current.name === 'moves' && record !== FRAME) {
      this.#offer(current, RANKS.unnamed);
    }
    if (record.blanks.length > 1) this.#previous = entry;
  }

  open(name: string): void {
    this.#endLists();
    this.#current = this.#candidate(undefined, name);
  }

  close(isWhole: boolean): void {
    if (isWhole) this.#current = undefined;
    else this.#isBrokenOff = true;
  }

  marker(text: string): void {
    this.#endLists();
    if (text === '</think>') this.#best = this.#aside = undefined;
    this.#isInBox = text.startsWith('\\');
    this.#part = text.startsWith('</') ? 0 : ++this.#finals;
  }

  end(): Outcome {
    const best = this.#best;
    if (this.#aside && (!best || (best.part === 0 && best.rank === RANKS.loneMove)))
      return this.#readAside(this.#aside);
    if (!best) {
      const detail =
        'No list of moves was found. End the answer with one, such as: moves = [[1, "A", "C"]].';
      return noMoves(
        this.#task,
        this.#damaged ? notUtf8(this.#damaged.line) : { line: 1, detail, movesBefore: 0 },
      );
    }
    return refuseIfFragment(best.list.end(), this.#replacedLength);
  }

  #endLists(): void {
    this.#current = this.#positions = this.#previous = undefined;
    this.#rivals = [];
    this.#isBrokenOff = false;
  }

  /** An entry that is no move of the list at hand. */
  #addOutside(entry: Entry, key: string | undefined): void {
    const { record } = entry;
    if (
      this.#isInBox &&
      !key &&
      record.words.length + record.blanks.length > 0 &&
      !/^\s*\\/.test(record.text)
    ) {
      this.marker('</box>');
    }
    if (
      !record.notation &&
      record.position === undefined &&
      record.text.search(MOVE_IN_BRACKETS) >= 0
    )
      this.#aside = entry;
    for (const { list } of this.#rivals) list.add(entry);
    // Positions among moves are theirs.
    if (key === POSITIONS && !this.#current) this.#positions ??= this.#candidate(key);
    this.#positions?.list.add(entry);
    if (this.#positions && key === POSITIONS && ++this.#positions.moves > 1)
      this.#offer(this.#positions, RANKS.positions);
    if (!key || key === POSITIONS) return;

    const rival = this.#rivals.find((each) => each.key === key) ?? this.#newRival(entry, key);
    if (this.#count(rival, record) < (record.notation ? 2 : 3)) return;
    this.#endLists();
    this.#current = rival;
  }

  #candidate(key: string | undefined, name?: string): Candidate {
    return { list: new List(this.#task, key), part: this.#part, key, name, moves: 0, rank: 0 };
  }

  #newRival(entry: Entry, key: string): Candidate {
    const rival = this.#candidate(key);
    const previous = this.#previous;
    // The first move may follow a prompt, or be the only one with a number before it.
    const isNumbered = previous?.record.blanks[0]?.kind === 'number';
    if (previous && (!previous.record.notation || (isNumbered && entry.line <= previous.line + 1)))
      rival.list.add(previous);
    rival.list.add(entry);
    this.#rivals = [...this.#rivals.slice(-2), rival];
    return rival;
  }

  #count(candidate: Candidate, { notation, form }: Lexed): number {
    const { name, key } = candidate;
    const moves = ++candidate.moves;
    if (name) this.#offer(candidate, name === 'moves' ? RANKS.named : RANKS.longerName);
    else if (moves >= (notation || !key ? 2 : 3)) this.#offer(candidate, RANKS.unnamed);
    else if (!key || (notation && form === 'brackets'))
      this.#offer(candidate, RANKS.loneInBrackets);
    else if (notation || moves > 1 || this.#task.puzzle.disks === 1)
      this.#offer(candidate, RANKS.loneMove);
    return moves;
  }

  #offer(candidate: Candidate, rank: number): void {
    const best = this.#best;
    candidate.rank = Math.max(candidate.rank, rank);
    if (candidate === best) return;
    const lead = best ? candidate.part - best.part || candidate.rank - best.rank : 1;
    if (lead < 0) return;
    this.#replacedLength = best && lead === 0 && rank === RANKS.unnamed ? best.moves : 0;
    this.#best = candidate;
  }

  #readAside(entry: Entry): Outcome {
    const list = new List(this.#task);
    list.add({
      ...entry,
      record: this.#lex(entry.record.text.match(MOVE_IN_BRACKETS)?.at(-1) ?? ''),
    });
    return list.end();
  }
}

/** What a record would share with the other moves of its list, if it may be one. */
function keyIfMove(record: Lexed): string | undefined {
  if (!record.notation && record.position !== undefined) return POSITIONS;
  return mayBeMove(record) && !record.blanks.some(({ label }) => label === 'count')
    ? keyOf(record)
    : undefined;
}

/** A few moves after a longer list may be its end, or a remark on it, as well as a new answer. */
function refuseIfFragment(outcome: Outcome, replacedLength: number): Outcome {
  const { replay, stoppedAt, refusal, longestDraft = 0 } = outcome;
  const earlier = Math.max(longestDraft, replacedLength);
  const isFew = replay.length < earlier && replay.length <= earlier / 2 + 1;
  const isShort = isFew || (earlier > 1 && replay.grade().legalMoves === 0);
  if (!isShort || replay.isComplete || stoppedAt || refusal) return outcome;
  const line = replay.firstLine ?? 1;
  const detail = `The moves from line ${line} on follow a longer list, and it is not clear whether they replace it. Mark the list that counts with "Final answer:".`;
  return { ...outcome, refusal: { line, detail, movesBefore: 0 } };
}
