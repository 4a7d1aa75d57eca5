import type { VNode } from 'preact';
import { isRestricted, workingStateOf } from '../../../playback/working-state.js';
import { formatCount } from '../../../puzzle/wording.js';
import { shortestPlan } from '../../../solver/classic/plan.js';
import { slicesOf } from '../../../solver/classic/slice.js';
import type { Explanation } from '../../../solver/explanation.js';
import type { Visualizer } from '../../model/visualizer.js';
import { DiskChip } from '../disk-chip.js';
import { CallTree, SkippedNote } from './call-tree.js';
import { Counter } from './counter.js';
import { Steps } from './steps.js';

/** Paused, it explains the move to come. Playing, it explains the move that the board shows. */
export function Why({ visualizer }: { visualizer: Visualizer }): VNode {
  const { player } = visualizer;
  const { puzzle, boardOffset, explained } = player;
  if (!explained) {
    return (
      <>
        <h2 id="panel">Why this move</h2>
        <p class="muted">{whyNone(visualizer)}</p>
      </>
    );
  }

  const { move, explanation } = explained;
  const { disks } = puzzle;
  const state = workingStateOf(explanation);
  const plan = showsTransfer(explanation) && shortestPlan(puzzle.from, puzzle.to);
  const [slice] = plan ? slicesOf(plan, move.number - 1n, 1) : [];
  return (
    <>
      <h2 id="panel">Why this move {move.number > boardOffset ? 'comes next' : 'was just made'}</h2>
      <p class="explained" aria-live={player.paused ? 'polite' : 'off'}>
        <span>
          Disk <DiskChip disk={move.disk} disks={disks} /> from {move.from} to {move.to}
        </span>{' '}
        <span class="note">move {formatCount(move.number)}</span>
      </p>
      <p>{state.method}</p>
      {explanation.algorithm === 'closed-form' && <Counter {...explanation} disks={disks} />}
      {explanation.algorithm === 'recursive' && showsTransfer(explanation) && (
        <CallTree calls={explanation.calls} step={slice?.transfer} disks={disks} />
      )}
      {state.steps.length > 0 && <Steps key={explanation.algorithm} {...state} disks={disks} />}
      <SkippedNote step={slice?.transfer} />
    </>
  );
}

/** Whether the explanation is about a classic transfer: moving one tower on three pegs. */
function showsTransfer(explanation: Explanation): boolean {
  const { algorithm } = explanation;
  if (algorithm === 'recursive') return !explanation.calls.some(isRestricted);
  return algorithm === 'closed-form' || algorithm === 'iterative';
}

function whyNone({ player, refusal }: Visualizer): string {
  if (refusal) return 'The solver has no move to explain, but you can play this puzzle yourself.';
  if (player.totalMoves === 0n) return 'Every disk starts at its goal, so there is no move.';
  return player.totalMoves === null ? 'Waiting for the service…' : 'Searching…';
}
