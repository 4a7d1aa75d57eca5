import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Visualizer } from '../model/visualizer.js';

/**
 * Shows errors and notices. The live region is always rendered, because screen readers announce
 * only changes to an existing one.
 */
export function Problems({ visualizer }: { visualizer: Visualizer }): VNode {
  const { notices, isEmbedded } = visualizer;
  const { problems, notice, refused } = notices;
  const texts = notice ? [notice.text] : problems;
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // From within a frame, this would scroll the site around it.
    if (texts.length === 0 || isEmbedded) return;
    // On a phone, the notice pushes the field down, so both are scrolled into view.
    document.querySelector('input:focus')?.scrollIntoView({ block: 'nearest' });
    region.current?.scrollIntoView({ block: 'nearest' });
  }, [problems]);

  return (
    <div ref={region} class={`problems live ${refused ? 'of-setup' : ''}`} role="alert">
      {texts.length > 0 && (
        <div key={notice} class={notice ? 'problem harmless' : 'problem'}>
          <div>
            {texts.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
          {notice?.offer && (
            <button class="primary" onClick={notice.offer.accept}>
              {notice.offer.label}
            </button>
          )}
          <button onClick={() => notices.report()}>Dismiss</button>
        </div>
      )}
    </div>
  );
}
