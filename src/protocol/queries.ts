import { z } from 'zod';
import { FORMAT_NAMES } from '../notation/formats.js';
import { MAX_DISKS } from '../puzzle/puzzle.js';
import { MAX_PEGS, MIN_PEGS } from '../puzzle/rules.js';
import { ALGORITHM_NAMES } from '../solver/explanation.js';
import { MAX_SEED } from '../solver/random.js';
import { bigCount, flag, instant, mustBe, oneOf, rateText, wholeField } from './fields.js';
import { DEFAULT_PAGE_MOVES, MAX_PAGE_MOVES } from './limits.js';

const placement = z.string(mustBe('a peg (A), a position (AABC) or stacks as JSON'));

const offset = bigCount
  .default(0n)
  .describe('How many moves have been made: the 0-based index of the next move.');

const format = oneOf(FORMAT_NAMES).default('json').describe('All but `json` hold the moves alone.');

export const puzzleQuery = z.strictObject({
  disks: wholeField(1, MAX_DISKS)
    .optional()
    .describe('The number of disks. Needed when no position gives it.'),
  from: placement
    .default('A')
    .describe(
      'The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk, largest first) or stacks as JSON (`[[4,3],[2],[1]]`).',
    ),
  to: placement.optional().describe('The goal, in any form of `from`. The last peg by default.'),
  pegs: wholeField(MIN_PEGS, MAX_PEGS)
    .default(MIN_PEGS)
    .describe('The number of pegs, lettered from A.'),
  rules: z
    .string(mustBe('a name, or moves with commas between them'))
    .default('classic')
    .describe(
      '`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`.',
    ),
  algorithm: oneOf(ALGORITHM_NAMES)
    .optional()
    .describe(
      'The classic puzzle takes the first four, which give the same moves; `closed-form` is its default, and `propagation` needs a tower as its goal. Each variant has one, which is its default.',
    ),
});

export const solutionQuery = puzzleQuery.extend({ format });

export const pageQuery = puzzleQuery.extend({
  offset,
  limit: wholeField(1, MAX_PAGE_MOVES)
    .default(DEFAULT_PAGE_MOVES)
    .describe('The most moves on the page.'),
  format,
});

export const positionQuery = puzzleQuery.extend({ offset });

export const randomQuery = puzzleQuery.omit({ from: true }).extend({
  seed: wholeField(0, MAX_SEED)
    .optional()
    .describe('Gives the same puzzle in every release. Drawn when absent.'),
  distance: bigCount
    .optional()
    .describe(
      'Draw among the starts exactly this many moves from a tower goal: 1 to 2^disks-1. For the classic puzzle only.',
    ),
});

export const hintQuery = puzzleQuery.extend({
  position: placement.describe("The player's position, in any form of `from`."),
});

export const streamQuery = puzzleQuery.extend({
  offset,
  rate: rateText.default(1).describe('Moves a second, or `max`.'),
  paused: flag.default(false).describe('Begin paused.'),
  startAt: instant
    .optional()
    .describe(
      'When the move at `offset` is due: ISO 8601 with a zone, or milliseconds (not seconds) since 1970. Every viewer of the URL then sees the same move at the same time. Refused with `paused` or `rate=max`.',
    ),
  window: wholeField(1).optional().describe('The most moves sent but not acknowledged.'),
  explain: flag
    .default(false)
    .describe('Each `moves` message carries the explanation of its last move.'),
});

export const eventsQuery = streamQuery.omit({ paused: true, window: true });

export const verifyQuery = puzzleQuery.extend({
  firstPeg: wholeField(0, 1)
    .optional()
    .describe('The number of peg A. Needed when pegs are numbers that do not show how they count.'),
  pegNames: z
    .string(mustBe('names with commas between them'))
    .optional()
    .describe(
      "The list's own names for A, B, C and so on, such as `links,midden,rechts`. A list with other names does without them.",
    ),
  diskNames: z
    .string(mustBe('names with commas between them'))
    .optional()
    .describe(
      "The list's own names for the disks, smallest first, such as `red,green,blue` or `3,2,1`.",
    ),
  pattern: z
    .preprocess(
      (value) => (typeof value === 'string' ? [value] : value),
      z.array(z.string(), mustBe('a line with {from} and {to} in place of the pegs')),
    )
    .optional()
    .describe(
      'How a move is written, such as `ring {disk} => ({from}, {to})`. It may be repeated. Each match is a move, and all else is passed over.',
    ),
  extract: flag
    .default(true)
    .describe('Where the body has several lists, the last counts. `false` insists on one.'),
});

export type VerifyQuery = z.output<typeof verifyQuery>;
export type EventsQuery = z.output<typeof eventsQuery>;
export type StreamQuery = z.output<typeof streamQuery>;
