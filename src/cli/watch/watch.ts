import type { HanoiClient } from '../../client/index.js';
import { EXPECTED_INSTANT, parseInstant } from '../../protocol/instant.js';
import { EXPECTED_RATE, parseRate } from '../../protocol/rate.js';
import { timetableOf } from '../../protocol/timetable.js';
import { parseCount } from '../../puzzle/count.js';
import { refuseValue } from '../../puzzle/puzzle-error.js';
import { choosePuzzle, printSeed, type PuzzleFlags } from '../flags.js';
import { printMoves } from '../solve.js';
import { printPaced } from './print-paced.js';
import { reachService, withOwnService } from './service.js';

const DEFAULT_DISKS = '5';
const DEFAULT_RATE = '2';

interface Flags extends PuzzleFlags {
  readonly rate?: string;
  readonly offset?: string;
  readonly paused?: boolean;
  readonly startAt?: string;
  readonly url?: string;
  readonly header?: string[];
}

export async function watch({ url, header = [], paused = false, ...flags }: Flags): Promise<void> {
  // A value that is longer than one letter is a position or stacks, and so gives the number of
  // disks.
  const isSized = [flags.from, flags.to].some((placement) => placement && placement.length > 1);
  const chosen = choosePuzzle(isSized ? flags : { disks: DEFAULT_DISKS, ...flags });
  const { solution, seed } = chosen;
  const offset = parseCount('offset', flags.offset ?? '0');
  solution.checkOffset(offset);
  const rate =
    parseRate(flags.rate ?? DEFAULT_RATE) ?? refuseValue('rate', EXPECTED_RATE, flags.rate);
  const instantOf = (text: string): number =>
    parseInstant(text) ?? refuseValue('startAt', EXPECTED_INSTANT, text);
  const startAt = flags.startAt === undefined ? undefined : instantOf(flags.startAt);
  const timetable = timetableOf({ startAt, offset, rate, paused });
  if (url === undefined && header.length > 0) throw new Error('--header needs a --url to go to.');

  const remote = url === undefined ? undefined : await reachService(url, header, solution);
  const isPaced = startAt !== undefined || (flags.rate !== undefined && rate !== 'max');
  if (!process.stdout.isTTY && !isPaced) return printMoves(chosen, flags);

  const { puzzle, algorithm } = solution;
  const view = { puzzle, algorithm, offset, rate, paused, ...timetable };
  async function play(client: HanoiClient): Promise<void> {
    if (process.stdout.isTTY) return (await import('./animate.js')).animate(client, view, seed);
    printSeed(chosen);
    return printPaced(client, { ...puzzle, algorithm, offset, rate, startAt });
  }
  return remote ? play(remote) : withOwnService(play);
}
