import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Notices } from '../model/notices.js';

/** The live region is always there, because screen readers announce only changes to one. */
export function Problems({ notices }: { notices: Notices }): VNode {
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (notices.problems.length === 0) return;
    // On a phone the notice pushes down the field to correct. Both stay in sight, if both fit.
    document.querySelector('input:focus')?.scrollIntoView({ block: 'nearest' });
    region.current?.scrollIntoView({ block: 'nearest' });
  }, [notices.problems]);

  return (
    <div ref={region} class="problems live" role="alert">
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
