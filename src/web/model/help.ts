// Asks the solver for a hint, or lets it finish a game or a list.
import { HanoiError } from '../../client/index.js';
import type { HintBody } from '../../protocol/replies.js';
import type { Decoded } from '../../protocol/wire.js';
import { withDiskOn } from '../../puzzle/position.js';
import { plural } from '../../puzzle/wording.js';
import { describeReach, hasHint } from '../../solver/reach.js';
import type { Notice } from './notices.js';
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
  // If the position is not on the puzzle's solution, the solver gets a new puzzle that starts
  // there.
  visualizer.startTakeover(offset === null ? { ...puzzle, from: position } : puzzle, offset ?? 0n);
  visualizer.player.showPosition(position, offset ?? 0n);
}

/** Resolves to null if there is no hint, or if the board has changed meanwhile. */
async function askForHint(
  visualizer: Visualizer,
  subject: string,
): Promise<Decoded<HintBody> | null> {
  const { client, notices, puzzle, position } = visualizer;
  if (position === puzzle.to) return null;
  const hint = await notices.ask(
    subject,
    (signal) => client.hint({ ...puzzle, position, signal }).catch(passTooHard),
    () => visualizer.position === position,
  );
  if (hint !== 'too-hard') return hint;
  notices.tell(deadEnd(visualizer));
  return null;
}

function passTooHard(error: unknown): 'too-hard' {
  if (error instanceof HanoiError && error.code === 'puzzle-too-hard') return 'too-hard';
  throw error;
}

/**
 * The notice for a position that is too hard. It offers to go back to the last position that has a
 * hint.
 */
function deadEnd(visualizer: Visualizer): Notice {
  const { puzzle, position, mode, game, check } = visualizer;
  const moves =
    mode === 'play' ? game.round.moves : check.replay.moves.slice(0, Number(check.replay.offset));
  let earlier = position;
  const wrongMove = moves.findLastIndex(({ disk, from }) => {
    earlier = withDiskOn(earlier, disk, from);
    return hasHint(puzzle, earlier);
  });
  const limit = `The solver cannot help from here. ${describeReach(puzzle)}`;
  if (wrongMove < 0) {
    return { text: `${limit}. Use fewer disks, or bring the larger ones to their goal first.` };
  }
  const movesBack = moves.length - wrongMove;
  const label = `Go back ${plural(movesBack, 'move')}`;
  const accept = (): void =>
    mode === 'play' ? game.goBack(movesBack) : void handOver(visualizer, movesBack);
  return {
    text: `${limit}, and this position is on no solution that it knows. ${label}, to a position that has a hint, or use fewer disks.`,
    offer: { label, accept },
  };
}
