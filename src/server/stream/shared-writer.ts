import { LRUCache } from 'lru-cache';
import type { Timetable } from '../../protocol/timetable.js';
import type { Solution } from '../../solver/solution.js';
import { MovesWriter, type MovesMessage } from './moves-writer.js';

/**
 * A writer for the viewers of one `startAt`. They all need the same message at the same time, so it
 * is encoded once.
 */
class SharedWriter extends MovesWriter {
  #last: { offset: bigint; count: number; message: string } | undefined;

  override write(offset: bigint, count: number): MovesMessage {
    if (this.#last?.offset === offset && this.#last.count === count) return this.#last.message;
    const message = super.write(offset, count);
    // A long message is not kept, because its memory would be charged to no client.
    if (typeof message === 'string') this.#last = { offset, count, message };
    return message;
  }
}

/**
 * The shared writers, by run. If one is evicted, its viewers keep using it, and new viewers get
 * another.
 */
const writers = new LRUCache<string, SharedWriter>({ max: 16 });

export function writerFor(
  solution: Solution,
  explains: boolean,
  timetable: Timetable | null,
): MovesWriter {
  if (!timetable) return new MovesWriter(solution, explains);
  const { puzzle, algorithm } = solution;
  const { startAt, offset, rate } = timetable;
  const key = [JSON.stringify(puzzle), algorithm, explains, startAt, offset, rate].join();
  const writer = writers.get(key) ?? new SharedWriter(solution, explains);
  writers.set(key, writer);
  return writer;
}
