import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  flightMs,
  formatDuration,
  SPEEDS,
  Speedometer,
  presetIndexOf,
} from '../../src/playback/speed.js';
import { throttle } from '../../src/playback/throttle.js';
import { offsetAt, tickAt, tickCount } from '../../src/web/model/timeline.js';

describe('speed', () => {
  it.each([
    [0.2, '1 second'],
    [119, '119 seconds'],
    [1023, '17 minutes'],
    [2 ** 20, '12 days'],
    [2 ** 40, '34,841 years'],
    [2 ** 64, '585 billion years'],
    [2 ** 64 * 100, '58.5 trillion years'],
    [3 ** 64, '1.1 × 10²³ years'],
  ])('writes %d seconds as %s', (seconds, text) => {
    expect(formatDuration(seconds)).toBe(text);
  });

  it('finds a stop for any rate', () => {
    expect([0.01, 1, 7, 'max'].map((rate) => SPEEDS[presetIndexOf(rate)])).toEqual([
      0.1,
      1,
      10,
      'max',
    ]);
  });

  it('lands each disk before the next move, and flies none at speed', () => {
    for (const rate of [0.01, 1, 10]) {
      expect(flightMs(rate, false)).toBeGreaterThan(0);
      expect(flightMs(rate, false)).toBeLessThan(1000 / rate);
    }
    expect([flightMs(30, false), flightMs('max', false)]).toEqual([0, 0]);
    expect(flightMs('max', true)).toBeGreaterThan(0);
  });

  it('is measured without the pauses', () => {
    const speedometer = new Speedometer();
    speedometer.count(100, 0);
    speedometer.interrupt();
    speedometer.count(0, 60_000);
    speedometer.count(500, 60_500);
    expect(speedometer.rate).toBe(1000);
    expect([1010, 1_000_000, 'max'].map((rate) => speedometer.achieved(rate))).toEqual([
      1010, 1000, 1000,
    ]);
  });

  it('is not thrown by one stall, and is the chosen one while paused', () => {
    const speedometer = new Speedometer();
    for (const time of [0, 500, 1000, 9000]) speedometer.count(50, time);
    expect(speedometer.achieved('max', true)).toBe(100);
    speedometer.count(50, 19_000);
    expect([speedometer.achieved(100, false), speedometer.achieved(100, true)]).toEqual([
      6.25, 100,
    ]);
  });
});

describe('the timeline', () => {
  it('reaches both ends, and leaves the thumb where it was put', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.bigInt(0n, 3000n), fc.bigInt(0n, 2n ** 64n)),
        fc.nat(),
        (total, draw) => {
          const tick = draw % (tickCount(total) + 1);
          expect(tickAt(offsetAt(tick, total), total)).toBe(tick);
          expect([offsetAt(0, total), offsetAt(tickCount(total), total)]).toEqual([0n, total]);
        },
      ),
    );
  });
});

describe('throttle', () => {
  it('runs the first call at once, and the rest of a burst as one', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const action = vi.fn();
    const request = throttle(100, action);
    for (let call = 0; call < 50; call++) request();
    expect(action).toHaveBeenCalledTimes(1);
    vi.runAllTimers();
    expect(action).toHaveBeenCalledTimes(2);
  });
});
