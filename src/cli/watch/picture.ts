// Draws the board, and below it any scattered goal, in as much detail as there is room for.
import type { Playback } from '../../playback/playback.js';
import { flightMs } from '../../playback/speed.js';
import { toStacks, towerPeg } from '../../puzzle/position.js';
import type { Screen } from './terminal.js';
import { cut, wrap } from './text.js';
import { drawTowers, listPegs, type Scene } from './towers.js';

/**
 * The picture is never wider than `room`. It is taller only if not even one line for each peg fits.
 */
export function drawPicture(
  playback: Playback,
  room: Screen,
  now: number,
): { picture: string[]; isTowers: boolean } {
  const { disks, to } = playback.puzzle;
  const goal = towerPeg(to);
  const { stacks, rules } = playback.board;
  const board = { stacks, disks, goal, flight: flightOf(playback, now) };
  const scattered = goal ? undefined : { stacks: toStacks(to, rules.pegs), disks };
  const goalText = scattered ? writeGoal(scattered) : '';
  const goalLines = wrap(goalText, room.columns);

  const towers = drawTowers(board, disks + 1, room);
  for (const under of [scattered && drawGoal(scattered, room), goalLines]) {
    if (towers && under && towers.length + under.length <= room.rows) {
      return { picture: [...towers, ...under], isTowers: true };
    }
  }

  const list = listPegs(board, room.columns);
  const spare = room.rows - list.length;
  const brief = spare > 0 ? [cut(goalText, room.columns)] : [];
  return {
    picture: [...list, ...(goalLines.length <= spare ? goalLines : brief)],
    isTowers: false,
  };
}

function drawGoal(goal: Scene, room: Screen): string[] | undefined {
  const tallest = Math.max(...Object.values(goal.stacks).map(({ length }) => length));
  return drawTowers(goal, tallest, room)?.with(0, 'Goal');
}

function writeGoal({ stacks }: Scene): string {
  const pegs = Object.entries(stacks).map(
    ([peg, stack]) => `${peg}: ${stack.join(' ') || 'empty'}`,
  );
  return `Goal  ${pegs.join('   ')}`;
}

function flightOf({ lastMove, paused, rate }: Playback, now: number): Scene['flight'] {
  if (!lastMove) return undefined;
  const progress = (now - lastMove.at) / flightMs(rate, paused);
  return progress < 1 ? { move: lastMove.move, progress } : undefined;
}
