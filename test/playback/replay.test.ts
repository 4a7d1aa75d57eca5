import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Replay } from '../../src/playback/replay.js';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { solveNow } from '../../src/solver/solution.js';

const puzzle = resolvePuzzle({ disks: 10 });
const solution = solveNow(puzzle);

function open(rate) {
  return new Replay(puzzle, solution.moves(0n, 1023), { offset: 0n, rate, paused: true }, () => {});
}

describe('a replay', () => {
  beforeEach(() => {
    vi.useFakeTimers();
    return () => vi.useRealTimers();
  });

  it('seeks and steps both ways, within the list', () => {
    const replay = open(1);
    for (const offset of [700n, 3n, 1023n, 0n, 512n]) {
      replay.seek(offset);
      expect(replay.board.position).toBe(solution.positionAt(offset));
    }
    replay.seek(1024n);
    replay.stepBack();
    replay.stepForward();
    replay.stepForward();
    expect(replay.board.position).toBe(solution.positionAt(513n));
    expect(replay.recent.at(-1)).toEqual({ ...solution.moveAt(512n), number: 513n });
  });

  it.each([
    [2, 4n],
    [500, 1000n],
  ])('keeps a rate of %d', (rate, expected) => {
    const replay = open(rate);
    replay.play();
    vi.advanceTimersByTime(2000);
    expect(replay.offset).toBe(expected);
  });

  it('pauses at the end, and starts again', () => {
    const replay = open('max');
    replay.play();
    vi.runAllTimers();
    expect([replay.remaining, replay.paused]).toEqual([0n, true]);
    replay.play();
    expect([replay.offset, replay.paused]).toEqual([0n, false]);
  });
});
