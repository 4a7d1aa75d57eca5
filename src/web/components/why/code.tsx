import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Step } from '../../../playback/working-state.js';
import type { Stop } from '../../model/code/interpreter.js';
import { LineStepper } from '../../model/code/line-stepper.js';
import { LISTINGS, type ClassicAlgorithm } from '../../model/code/listings.js';
import type { Visualizer } from '../../model/visualizer.js';
import { CallTree, SkippedNote } from './call-tree.js';
import { Steps } from './steps.js';

/** The algorithm in Python, with the line that runs next and the values of its variables. */
export function Code({ visualizer }: { visualizer: Visualizer }): VNode {
  const { player } = visualizer;
  const { algorithm, puzzle } = player;
  const stepper = useMemo(
    () => new LineStepper(player, () => visualizer.showTab('code')),
    [player],
  );
  const { stop } = stepper;
  const stepsByLine = algorithm === 'recursive' || algorithm === 'iterative';
  return (
    <>
      <h2 id="panel">In Python</h2>
      <ol class="listing" aria-label="Code" tabindex={0}>
        {LISTINGS[algorithm as ClassicAlgorithm].split('\n').map((line, index) => (
          <li aria-current={index + 1 === stop.line}>{line}</li>
        ))}
      </ol>
      <p class="variables" aria-live={player.paused ? 'polite' : 'off'}>
        {Object.entries(stop.variables).map(([name, value]) => (
          <code>
            {name}=<b>{value}</b>{' '}
          </code>
        ))}
      </p>
      <div class="row line-controls">
        {stepsByLine && (
          <>
            <button aria-disabled={!stepper.canGoBack} onClick={() => stepper.previous()}>
              Previous line
            </button>
            <button class="primary" aria-disabled={!stepper.canGoOn} onClick={() => stepper.next()}>
              Next line
            </button>
          </>
        )}
        <span class="note">{describe(stop, player.paused || player.isAwaitingStart)}</span>
      </div>
      <SkippedNote step={stop.transfer} />
      {stop.calls && <CallTree calls={stop.calls} step={stop.transfer} disks={puzzle.disks} />}
      {stop.stack && <Steps steps={stackRows(stop.stack)} disks={puzzle.disks} />}
    </>
  );
}

function describe({ line, note }: Stop, isPaused: boolean): string {
  if (line === undefined) return 'It has ended.';
  if (note) return note === 'called' ? 'A call begins.' : 'Its call has returned.';
  return isPaused ? `Line ${line} is next.` : `Line ${line} has run.`;
}

function stackRows(stack: NonNullable<Stop['stack']>): Step[] {
  return stack.toReversed().map(({ disks, from, to, spare, line }, depth) => ({
    smallest: Math.min(1, disks),
    largest: disks,
    route: `${from} → ${to} via ${spare}`,
    note: frameNote(line, depth === 0),
  }));
}

function frameNote(line: number | undefined, isTop: boolean): string {
  if (line === undefined) return isTop ? 'top' : '';
  return isTop ? `at line ${line}` : `waits at line ${line}`;
}
