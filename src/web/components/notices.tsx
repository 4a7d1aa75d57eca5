import type { VNode } from 'preact';
import type { Visualizer } from '../model/visualizer.js';

/** The live regions are always there, because screen readers announce only changes to one. */
export function Notices({ visualizer }: { visualizer: Visualizer }): VNode {
  const { problems, player } = visualizer;
  return (
    <div class="notices">
      <div role="alert">
        {problems.length > 0 && (
          <div class="notice problem">
            <div>
              {problems.map((problem) => (
                <p key={problem}>{problem}</p>
              ))}
            </div>
            <button onClick={() => visualizer.report()}>Dismiss</button>
          </div>
        )}
      </div>
      <div role="status">{player.outage && <p class="notice outage">{player.outage}</p>}</div>
    </div>
  );
}
