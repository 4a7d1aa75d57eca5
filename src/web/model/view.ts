// What the page shows, to and from its URL. Stored links rely on these names and defaults.
import type { View } from '../../playback/player.js';
import { EXPECTED_FLAG, parseFlag } from '../../protocol/flag.js';
import type { ReadingOptions } from '../../handouts/list-link.js';
import type { Rate } from '../../protocol/limits.js';
import { EXPECTED_RATE, parseRate } from '../../protocol/rate.js';
import { parseWhole } from '../../puzzle/count.js';
import { abbreviate } from '../../puzzle/position.js';
import { badValue, PuzzleError } from '../../puzzle/puzzle-error.js';
import { resolvePuzzle } from '../../puzzle/puzzle.js';
import { MAX_PEGS, MIN_PEGS, rulesOf } from '../../puzzle/rules.js';
import { listed, quote } from '../../puzzle/wording.js';
import { familyOf } from '../../solver/families.js';
import { parseDisks, parseOffset, sizeOf } from './input.js';

const MODES = ['watch', 'play', 'check'] as const;
export type Mode = (typeof MODES)[number];

export interface Link {
  readonly view: View;
  readonly mode: Mode;
  readonly isEmbedded: boolean;
  readonly showsMap: boolean;
  readonly options: ReadingOptions;
  /** A list to check, still packed. */
  readonly list: string | undefined;
  readonly problems: string[];
}

const DEFAULT_DISKS = 4;
const WELCOME = '?algorithm=recursive&paused=true';
const VIEW_PARAMETERS = [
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
const READING_PARAMETERS = ['pegNames', 'firstPeg', 'pattern', 'extract'];
const PARAMETERS = [...VIEW_PARAMETERS, 'mode', 'map', 'embed', ...READING_PARAMETERS];

/** Other sites add these to a link, so they are nobody's mistake. */
const TRACKING = /^utm_|clid$/;

/** An unknown name is skipped and a bad value gives way to its default. Each adds a sentence to `problems`. */
export function parseView(address: string): Link {
  const [search, fragment = ''] = address.split('#');
  // Punctuation that follows a link in a message is no part of the list.
  const list = /^list=([\w-]*)/.exec(fragment)?.[1];
  const given = [...new URLSearchParams(search)].filter(([name]) => !TRACKING.test(name));
  const query = new URLSearchParams(given.length > 0 ? given : WELCOME);
  const problems = [...new Set(query.keys())]
    .filter((name) => !PARAMETERS.includes(name))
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

  const disks = read('disks', (text) => parseDisks('disks', text));
  // Each end is checked against only what the link itself gives, so that a message names no more.
  const ends: { from?: string; to?: string } = {};
  let size = disks;
  for (const field of ['from', 'to'] as const) {
    ends[field] = read(field, (text) => {
      size ??= sizeOf(field, text, variant);
      if (size !== undefined) resolvePuzzle({ ...variant, disks, ...ends, [field]: text });
      return text;
    });
  }
  const puzzle = resolvePuzzle({ ...variant, ...ends, disks: size ?? DEFAULT_DISKS });

  const algorithms = familyOf(puzzle).algorithms(puzzle);
  const readFlag = (name: string): boolean | undefined =>
    read(name, (text) => requireFlag(name, text));
  const mode =
    read('mode', (text) => parseChoice('mode', text, MODES)) ??
    (list === undefined ? 'watch' : 'check');
  const view: View = {
    puzzle,
    algorithm:
      read('algorithm', (text) => parseChoice('algorithm', text, algorithms, ' for this puzzle')) ??
      algorithms[0],
    offset: read('offset', (text) => parseOffset('offset', text)) ?? 0n,
    rate: read('rate', readRate) ?? 1,
    paused: (readFlag('paused') ?? false) || mode !== 'watch',
  };
  const options = {
    pegNames: query.get('pegNames') ?? undefined,
    firstPeg: read('firstPeg', (text) => parseWhole('firstPeg', text, 0, 1)),
    pattern: query.get('pattern') ?? undefined,
    extract: readFlag('extract'),
  };
  const showsMap = readFlag('map') ?? false;
  return { view, mode, isEmbedded: readFlag('embed') ?? false, showsMap, options, list, problems };
}

export function formatView({ puzzle, ...rest }: View): string {
  const values = { ...puzzle, from: abbreviate(puzzle.from), to: abbreviate(puzzle.to), ...rest };
  const query = new URLSearchParams();
  for (const name of VIEW_PARAMETERS) {
    if (values[name] !== undefined) query.set(name, String(values[name]));
  }
  return `?${query.toString()}`;
}

function parseChoice<Name extends string>(
  field: string,
  text: string,
  names: readonly Name[],
  scope = '',
): Name {
  const choice = names.find((name) => name === text);
  if (choice) return choice;
  throw badValue(field, listed(names, 'or') + scope, text);
}

function requireFlag(field: string, text: string): boolean {
  const flag = parseFlag(text);
  if (flag === undefined) throw badValue(field, EXPECTED_FLAG, text);
  return flag;
}

function readRate(text: string): Rate {
  const rate = parseRate(text);
  if (rate === undefined) throw badValue('rate', EXPECTED_RATE, text);
  return rate;
}
