// What the page shows, to and from its URL. Stored links rely on these names and defaults.
import type { Rate } from '../../client/index.js';
import type { View } from '../../playback/player.js';
import { EXPECTED_RATE, parseRate } from '../../protocol/rate.js';
import { abbreviate } from '../../puzzle/position.js';
import { badValue, PuzzleError } from '../../puzzle/puzzle-error.js';
import { resolvePuzzle } from '../../puzzle/puzzle.js';
import { MAX_PEGS, MIN_PEGS, rulesOf } from '../../puzzle/rules.js';
import { listed, quote } from '../../puzzle/wording.js';
import type { AnyAlgorithmName } from '../../solver/explanation.js';
import { familyOf } from '../../solver/families.js';
import { parseDisks, parseOffset, parseWhole, sizeOf } from './input.js';

const DEFAULT_DISKS = 4;
const WELCOME = '?algorithm=recursive&paused=true';
const PARAMETERS = [
  'disks',
  'pegs',
  'rules',
  'from',
  'to',
  'algorithm',
  'offset',
  'rate',
  'paused',
] as const;

/** Other sites add these to a link, so they are nobody's mistake. */
const TRACKING = /^utm_|clid$/;

/** An unknown name is skipped and a bad value gives way to its default. Each adds a sentence to `problems`. */
export function parseView(search: string): { view: View; problems: string[] } {
  const given = [...new URLSearchParams(search)].filter(([name]) => !TRACKING.test(name));
  const query = new URLSearchParams(given.length > 0 ? given : WELCOME);
  const problems = [...new Set(query.keys())]
    .filter((name) => !PARAMETERS.some((known) => known === name))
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

  const pegs = read('pegs', (text) => parseWhole('pegs', text, MIN_PEGS, MAX_PEGS));
  const variant = { pegs, rules: read('rules', (rules) => rulesOf({ pegs, rules }).name) };

  let disks = read('disks', parseDisks);
  function readPlacement(field: 'from' | 'to'): string | undefined {
    return read(field, (text) => {
      disks ??= sizeOf(field, text, variant);
      if (disks !== undefined) resolvePuzzle({ ...variant, disks, [field]: text });
      return text;
    });
  }
  const from = readPlacement('from');
  const to = readPlacement('to');
  const puzzle = resolvePuzzle({ ...variant, disks: disks ?? DEFAULT_DISKS, from, to });

  const algorithms = familyOf(puzzle).algorithms(puzzle);
  const view: View = {
    puzzle,
    algorithm: read('algorithm', (text) => parseAlgorithm(text, algorithms)) ?? algorithms[0],
    offset: read('offset', (text) => parseOffset('offset', text)) ?? 0n,
    rate: read('rate', readRate) ?? 1,
    paused: read('paused', parsePaused) ?? false,
  };
  return { view, problems };
}

export function formatView({ puzzle, ...rest }: View): string {
  const values = { ...puzzle, from: abbreviate(puzzle.from), to: abbreviate(puzzle.to), ...rest };
  const query = new URLSearchParams();
  for (const name of PARAMETERS) {
    if (values[name] !== undefined) query.set(name, String(values[name]));
  }
  return `?${query.toString()}`;
}

function parseAlgorithm(text: string, names: AnyAlgorithmName[]): AnyAlgorithmName {
  const algorithm = names.find((name) => name === text);
  if (algorithm) return algorithm;
  throw badValue('algorithm', `${listed(names, 'or')} for this puzzle`, text);
}

function readRate(text: string): Rate {
  const rate = parseRate(text);
  if (rate === undefined) throw badValue('rate', EXPECTED_RATE, text);
  return rate;
}

function parsePaused(text: string): boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  throw badValue('paused', 'true or false', text);
}
