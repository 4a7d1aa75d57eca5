// What the page shows, to and from its URL. Stored links rely on these names and defaults.
import type { AlgorithmName, Puzzle, Rate } from '../../client/index.js';
import type { View } from '../../playback/player.js';
import { MAX_RATE, MIN_RATE } from '../../protocol/limits.js';
import { abbreviate } from '../../puzzle/position.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { resolvePuzzle } from '../../puzzle/puzzle.js';
import { formatCount, quote } from '../../puzzle/wording.js';
import { ALGORITHM_NAMES } from '../../solver/explanation.js';
import { canSolve, mustBe, NEEDS_TOWER, parseDisks, parseOffset, sizeOf } from './input.js';

const DEFAULT_DISKS = 4;
const WELCOME = '?algorithm=recursive&paused=true';
const PARAMETERS = ['disks', 'from', 'to', 'algorithm', 'offset', 'rate', 'paused'];

/** Other sites add these to a link, so they are nobody's mistake. */
const TRACKING = /^utm_|clid$/;

/** An unknown name is skipped and a bad value gives way to its default. Each adds a sentence to `problems`. */
export function parseView(search: string): { view: View; problems: string[] } {
  const query = new URLSearchParams(search || WELCOME);
  const problems = [...new Set(query.keys())]
    .filter((name) => !PARAMETERS.includes(name) && !TRACKING.test(name))
    .map((name) => `${quote(name)} is unknown here. The parameters are ${PARAMETERS.join(', ')}.`);

  function read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = query.get(name);
    try {
      return text === null ? undefined : parse(text);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      problems.push(error.message);
      return undefined;
    }
  }

  let disks = read('disks', parseDisks);
  function readPlacement(field: 'from' | 'to'): string | undefined {
    return read(field, (text) => {
      disks ??= sizeOf(field, text);
      if (disks !== undefined) resolvePuzzle({ disks, [field]: text });
      return text;
    });
  }
  const from = readPlacement('from');
  const to = readPlacement('to');
  const puzzle = resolvePuzzle({ disks: disks ?? DEFAULT_DISKS, from, to });

  const view: View = {
    puzzle,
    algorithm: read('algorithm', (text) => parseAlgorithm(text, puzzle)) ?? 'closed-form',
    offset: read('offset', (text) => parseOffset('offset', text)) ?? 0n,
    rate: read('rate', parseRate) ?? 1,
    paused: read('paused', parsePaused) ?? false,
  };
  return { view, problems };
}

export function formatView({ puzzle, algorithm, offset, rate, paused }: View): string {
  const query = new URLSearchParams({
    disks: String(puzzle.disks),
    from: abbreviate(puzzle.from),
    to: abbreviate(puzzle.to),
    algorithm,
    offset: String(offset),
    rate: String(rate),
    paused: String(paused),
  });
  return `?${query.toString()}`;
}

function parseAlgorithm(text: string, puzzle: Puzzle): AlgorithmName {
  const algorithm = ALGORITHM_NAMES.find((name) => name === text);
  if (!algorithm) throw mustBe('algorithm', `one of ${ALGORITHM_NAMES.join(', ')}`, text);
  if (!canSolve(algorithm, puzzle)) throw new PuzzleError('algorithm', NEEDS_TOWER);
  return algorithm;
}

function parseRate(text: string): Rate {
  if (text === 'max') return text;
  const rate = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (rate >= MIN_RATE && rate <= MAX_RATE) return rate;
  throw mustBe('rate', `from ${MIN_RATE} to ${formatCount(MAX_RATE)}, or max`, text);
}

function parsePaused(text: string): boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  throw mustBe('paused', 'true or false', text);
}
