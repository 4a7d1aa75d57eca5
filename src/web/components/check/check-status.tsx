import type { VNode } from 'preact';
import type { Visualizer } from '../../model/visualizer.js';

/**
 * The status line under the board in Check mode: the verdict, or a button that leads to the text
 * box.
 */
export function CheckStatus({ visualizer }: { visualizer: Visualizer }): VNode {
  const { check, isEmbedded } = visualizer;
  const tone = check.flag?.message ? 'wasted' : check.report?.tone;

  function enterList(): void {
    // A phone opens its keyboard only during a tap, so the box is focused at once if it exists.
    if (goToBox()) return;
    visualizer.showTab('own');
    requestAnimationFrame(goToBox);
  }

  return (
    <div class="row status">
      <p class={`message ${tone ?? 'muted'}`} role="status">
        {check.message}
      </p>
      {check.submission.isFromLink && check.report && (
        <p class="feedback" aria-hidden="true">
          {check.flag?.message && check.report.verdict} {check.report.advice}
        </p>
      )}
      {check.isEmpty && !isEmbedded && (
        <button class="primary" onClick={enterList}>
          Enter a list <span aria-hidden="true">↓</span>
        </button>
      )}
    </div>
  );
}

function goToBox(): boolean {
  const box = document.querySelector('textarea');
  box?.closest('.panel')?.scrollIntoView({ block: 'nearest' });
  box?.focus();
  return box !== null;
}
