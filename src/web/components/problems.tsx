import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Notices } from '../model/notices.js';

/** The live region is always there, because screen readers announce only changes to one. */
export function Problems({ notices }: { notices: Notices }): VNode {
  const { problems, remark } = notices;
  const texts = remark ? [remark.text] : problems;
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (texts.length === 0) return;
    // On a phone the notice pushes down the field to correct. Both stay in sight, if both fit.
    document.querySelector('input:focus')?.scrollIntoView({ block: 'nearest' });
    region.current?.scrollIntoView({ block: 'nearest' });
  }, [problems]);

  return (
    <div ref={region} class="problems live" role="alert">
      {texts.length > 0 && (
        <div class={remark ? 'problem harmless' : 'problem'}>
          <div>
            {texts.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
          {remark?.offer && (
            <button class="primary" onClick={remark.offer.accept}>
              {remark.offer.label}
            </button>
          )}
          <button onClick={() => notices.report()}>Dismiss</button>
        </div>
      )}
    </div>
  );
}
