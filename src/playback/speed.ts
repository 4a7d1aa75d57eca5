import type { Rate } from '../protocol/limits.js';
import { formatCount, plural } from '../puzzle/wording.js';

/** The preset speeds of the slider. */
export const SPEEDS: readonly Rate[] = [
  0.1,
  0.25,
  0.5,
  1,
  2,
  3,
  5,
  10,
  30,
  100,
  1000,
  10_000,
  100_000,
  1_000_000,
  'max',
];

const STEP_FLIGHT_MS = 450;
const SHORTEST_FLIGHT_MS = 80;
const LONGEST_FLIGHT_MS = 4000;

/** The fraction of a move's time in which the disk is moving. It rests for the remainder. */
const FLYING_SHARE = 0.85;

const YEAR_SECONDS = 31_557_600;
const UNITS = [
  ['year', YEAR_SECONDS],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const ROUNDED = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  compactDisplay: 'long',
  maximumSignificantDigits: 3,
});

/**
 * The index of the first preset that is at least this fast. A link may have a rate between two
 * presets.
 */
export function presetIndexOf(rate: Rate): number {
  return SPEEDS.findIndex((speed) => speed === 'max' || (rate !== 'max' && speed >= rate));
}

export function formatRate(rate: Rate): string {
  return rate === 'max' ? 'max' : `${plural(rate, 'move')}/s`;
}

/** The time from one move to the next. */
export function intervalMs(rate: Rate): number {
  return rate === 'max' ? 0 : 1000 / rate;
}

/** How long a disk is in the air: 0 when moves come too fast for the eye to follow one. */
export function flightMs(rate: Rate, paused: boolean): number {
  if (paused) return STEP_FLIGHT_MS;
  const available = intervalMs(rate) * FLYING_SHARE;
  return available < SHORTEST_FLIGHT_MS ? 0 : Math.min(available, LONGEST_FLIGHT_MS);
}

export function formatDuration(seconds: number): string {
  const years = seconds / YEAR_SECONDS;
  // The words for large numbers end with trillions.
  if (years >= 1e15) return `${scientific(years)} years`;
  if (years >= 1e6) return `${ROUNDED.format(years)} years`;
  for (const [unit, length] of UNITS) {
    if (seconds >= 2 * length) return `${formatCount(Math.round(seconds / length))} ${unit}s`;
  }
  return plural(Math.ceil(seconds), 'second');
}

function scientific(value: number): string {
  const [digits, exponent = ''] = value.toExponential(1).split('e+');
  return `${digits} × 10${exponent.replaceAll(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)))}`;
}

const SAMPLE_MS = 500;
const SAMPLES = 3;

/** Measures the rate at which moves really arrive, which is not known in advance at `max`. */
export class Speedometer {
  #samples: number[] = [];
  #since: number | null = null;
  #moves = 0;

  /** The median of the last samples, so that one stall does not count as slowness. */
  get rate(): number | null {
    return this.#samples.toSorted((one, other) => one - other)[this.#samples.length >> 1] ?? null;
  }

  count(moves: number, now: number): void {
    this.#since ??= now;
    this.#moves += moves;
    if (now - this.#since < SAMPLE_MS) return;
    const sample = (this.#moves * 1000) / (now - this.#since);
    this.#samples = [...this.#samples, sample].slice(-SAMPLES);
    this.#since = now;
    this.#moves = 0;
  }

  /** The rate that was asked for, unless the connection or the browser is falling far short of it. */
  achieved(asked: Rate, paused: boolean): number | null {
    const { rate } = this;
    return asked === 'max' || (!paused && (rate ?? asked) < asked / 2) ? rate : asked;
  }

  reset(): void {
    this.#samples = [];
    this.interrupt();
  }

  /** Discards the current sample, so that a pause does not count as slowness. */
  interrupt(): void {
    this.#since = null;
    this.#moves = 0;
  }
}
