import { stripVTControlCharacters } from 'node:util';
import type { Player } from '../../playback/player.js';
import { formatInstant } from '../../protocol/instant.js';
import { formatMove } from '../../puzzle/move.js';
import { towerPeg } from '../../puzzle/position.js';
import { CLASSIC } from '../../puzzle/rules.js';
import { formatCount, plural, printable } from '../../puzzle/wording.js';
import { drawPicture } from './picture.js';
import type { Screen } from './terminal.js';
import { cut } from './text.js';
import { drawWhy } from './why.js';

const KEYS = 'space pause   → step   ← back   + - speed   r restart   q quit';
const FEW_KEYS = 'space  → ←  + -  r  q quit';

const MIN_WHY_COLUMNS = 36;
const GUTTER = 3;

/** The lines of one frame. They always fit the screen. */
export function drawFrame(player: Player, screen: Screen, now: number, seed?: number): string[] {
  if (player.totalMoves === null) return [cut(stateOf(player), screen.columns)];
  const fit = (line: string): string => cut(line, screen.columns);
  const heading = headingOf(player, seed).map(fit);
  const caveat = player.isProvenShortest ? '' : ' (the best known)';
  const status = [
    `${formatCount(player.boardOffset)} of ${plural(player.totalMoves, 'move')}${caveat}`,
    [stateOf(player), player.lastMove && formatMove(player.lastMove.move)]
      .filter(Boolean)
      .join(' · '),
    ...runOf(player),
    KEYS.length <= screen.columns ? KEYS : FEW_KEYS,
  ].map(fit);

  const room = { ...screen, rows: screen.rows - heading.length - status.length };
  const { picture, isTowers } = drawPicture(player, room, now);
  if (picture.length > room.rows) return [...picture, ...status].slice(0, screen.rows);

  // The explanation goes beside or below the towers, whichever gives it more rows.
  const left = Math.max(...picture.map(widthOf)) + GUTTER;
  const beside = { columns: screen.columns - left, rows: picture.length - 1 };
  const below = { columns: screen.columns, rows: room.rows - picture.length - 1 };
  if (isTowers && beside.columns >= MIN_WHY_COLUMNS && beside.rows > below.rows) {
    const why = ['', ...drawWhy(player, beside)];
    return [...heading, ...drawBeside(picture, left, why), ...status];
  }
  const why = drawWhy(player, below);
  return [...heading, ...picture, ...status, ...(why.length > 0 ? ['', ...why] : [])];
}

function headingOf({ puzzle, algorithm, board }: Player, seed?: number): string[] {
  const goal = towerPeg(puzzle.to) ?? 'a scattered goal';
  const caption = seed === undefined ? algorithm : `${algorithm}, seed ${seed}`;
  const title = `${plural(puzzle.disks, 'disk')} to ${goal} (${caption})`;
  const { name, pegs, moves } = board.rules;
  const allowed = pegs.map((peg) => {
    const targets = moves.filter(([from]) => from === peg).map(([, to]) => to);
    return `${peg}→${targets.join()}`;
  });
  return name === CLASSIC.name ? [title] : [title, `Allowed: ${allowed.join(' ')}`];
}

function stateOf({ outage, remaining, paused, rate, isAwaitingStart }: Player): string {
  if (outage) return printable(outage);
  if (remaining === null) return 'Connecting…';
  if (remaining === 0n) return 'Solved';
  const speed = rate === 'max' ? 'full speed' : `${plural(rate, 'move')} a second`;
  if (isAwaitingStart) return `Waiting, ${speed}`;
  return `${paused ? 'Paused' : 'Playing'}, ${speed}`;
}

/** The status line of a run that is shared with other viewers, if this is one. */
function runOf({ timetable, isFollowingRun, isAwaitingStart }: Player): string[] {
  if (!timetable) return [];
  if (!isFollowingRun) return ['You left the run. Press l for the live move.'];
  const start = formatInstant(timetable.startAt);
  return [isAwaitingStart ? `The run starts at ${start}` : `Live, since ${start}`];
}

function drawBeside(picture: string[], left: number, panel: string[]): string[] {
  return picture.map((line, row) => {
    const text = panel[row];
    return text ? line + ' '.repeat(left - widthOf(line)) + text : line;
  });
}

function widthOf(line: string): number {
  return stripVTControlCharacters(line).length;
}
