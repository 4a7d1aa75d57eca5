// What the solver does for a game or a list: one move, or all the rest.
import type { AnyPeg, HintReply } from '../../client/index.js';
import { plural } from '../../puzzle/wording.js';
import { deadEndAt, type DeadEnd } from './dead-end.js';
import type { Remark } from './notices.js';
import type { Visualizer } from './visualizer.js';

export async function giveHint(visualizer: Visualizer): Promise<void> {
  const { game } = visualizer;
  const hint = await askForHint(visualizer, 'a hint');
  if (hint?.move) game.showHint({ ...hint, move: hint.move });
}

/** The solver plays on from the game, or from the list's last legal move. */
export async function handOver(visualizer: Visualizer, movesBack = 0): Promise<void> {
  const { mode, check, puzzle } = visualizer;
  visualizer.takeBack();
  if (mode === 'check') visualizer.goTo(BigInt(check.replay.moves.length - movesBack));
  const hint = await askForHint(visualizer, 'the solver');
  if (!hint) return;
  const { position, offset } = hint;
  // Off the puzzle's solution, the solver has a start of its own.
  visualizer.startTakeover(offset === null ? { ...puzzle, from: position } : puzzle, offset ?? 0n);
  visualizer.player.showPosition(position, offset ?? 0n);
}

/** Null where there is none, or the board has changed meanwhile. */
async function askForHint(
  visualizer: Visualizer,
  subject: string,
): Promise<HintReply<AnyPeg> | null> {
  const { client, notices, puzzle, mode, game, check, position } = visualizer;
  if (position === puzzle.to) return null;
  const moves =
    mode === 'play' ? game.round.moves : check.replay.moves.slice(0, Number(check.replay.offset));
  const deadEnd = deadEndAt(puzzle, position, moves);
  if (deadEnd) {
    notices.tell(remarkOn(deadEnd, visualizer));
    return null;
  }
  const hint = await notices.ask(subject, (signal) => client.hint({ ...puzzle, position, signal }));
  return visualizer.position === position ? hint : null;
}

function remarkOn({ reason: text, movesBack }: DeadEnd, visualizer: Visualizer): Remark {
  if (movesBack === 0) return { text };
  const accept = (): void =>
    visualizer.mode === 'play'
      ? visualizer.game.undo(movesBack)
      : void handOver(visualizer, movesBack);
  return { text, offer: { label: `Go back ${plural(movesBack, 'move')}`, accept } };
}
