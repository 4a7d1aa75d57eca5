// Converts between the page's state and its URL. Stored links depend on these names and defaults.
import type { View } from '../../playback/player.js';
import { EXPECTED_FLAG, parseFlag } from '../../protocol/flag.js';
import { EXPECTED_INSTANT, formatInstant, parseInstant } from '../../protocol/instant.js';
import { READ_OPTION_NAMES, type ReadOptions } from '../../grading/input/options.js';
import { EXPECTED_RATE, parseRate } from '../../protocol/rate.js';
import { timetableOf } from '../../protocol/timetable.js';
import { parseWhole } from '../../puzzle/count.js';
import { abbreviate } from '../../puzzle/position.js';
import { PuzzleError, refuseValue } from '../../puzzle/puzzle-error.js';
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
  readonly tab: 'own' | 'code' | 'map';
  readonly options: ReadOptions;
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
  'startAt',
] as const;
const PARAMETERS = [...VIEW_PARAMETERS, 'mode', 'code', 'map', 'embed', ...READ_OPTION_NAMES];

/** Tracking parameters, which other sites add to links. They are ignored without a message. */
const TRACKING = /^utm_|clid$/;

/**
 * Parses a URL. An unknown parameter is skipped, and a bad value is replaced by its default. Each
 * adds a sentence to `problems`.
 */
export function parseView(address: string): Link {
  const [search, fragment = ''] = address.split('#');
  // Punctuation after a link, as in a chat message, is not part of the list.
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
  // `from` and `to` are checked without the defaults, so that an error mentions only parameters
  // that the link has.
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
    read(name, (text) => parseFlag(text) ?? refuseValue(name, EXPECTED_FLAG, text));
  const mode =
    read('mode', (text) => parseChoice('mode', text, MODES)) ??
    (list === undefined ? 'watch' : 'check');
  const view: View = {
    puzzle,
    algorithm:
      read('algorithm', (text) => parseChoice('algorithm', text, algorithms, ' for this puzzle')) ??
      algorithms[0],
    offset: read('offset', (text) => parseOffset('offset', text)) ?? 0n,
    rate: read('rate', (text) => parseRate(text) ?? refuseValue('rate', EXPECTED_RATE, text)) ?? 1,
    paused: (readFlag('paused') ?? false) || mode !== 'watch',
  };
  const startAt = read('startAt', (text) => {
    if (mode !== 'watch') throw new PuzzleError('startAt', 'startAt goes only with mode=watch.');
    const instant = parseInstant(text) ?? refuseValue('startAt', EXPECTED_INSTANT, text);
    return timetableOf({ ...view, startAt: instant })?.startAt;
  });
  const patterns = query.getAll('pattern');
  const options = {
    pegNames: query.get('pegNames') ?? undefined,
    firstPeg: read('firstPeg', (text) => parseWhole('firstPeg', text, 0, 1)),
    diskNames: query.get('diskNames') ?? undefined,
    pattern: patterns.length > 1 ? patterns : patterns[0],
    extract: readFlag('extract'),
  };
  const tab = (['code', 'map'] as const).find(readFlag) ?? 'own';
  const isEmbedded = readFlag('embed') ?? false;
  return { view: { ...view, startAt }, mode, isEmbedded, tab, options, list, problems };
}

export function formatView({ puzzle, startAt, ...rest }: View): string {
  const values = {
    ...puzzle,
    ...rest,
    from: abbreviate(puzzle.from),
    to: abbreviate(puzzle.to),
    startAt: startAt === undefined ? undefined : formatInstant(startAt),
  };
  const query = new URLSearchParams();
  for (const name of VIEW_PARAMETERS) {
    if (values[name] !== undefined) query.set(name, String(values[name]));
  }
  // A time is easier to read and to edit with its colons.
  return `?${query.toString().replaceAll('%3A', ':')}`;
}

function parseChoice<Name extends string>(
  field: string,
  text: string,
  names: readonly Name[],
  scope = '',
): Name {
  return (
    names.find((name) => name === text) ?? refuseValue(field, listed(names, 'or') + scope, text)
  );
}
