import type { VNode } from 'preact';
import type { Notices } from '../model/notices.js';

/** The live region is always there, because screen readers announce only changes to one. */
export function Problems({ notices }: { notices: Notices }): VNode {
  return (
    <div class="problems" role="alert">
      {notices.problems.length > 0 && (
        <div class="problem">
          <div>
            {notices.problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </div>
          <button onClick={() => notices.report()}>Dismiss</button>
        </div>
      )}
    </div>
  );
}
