import type { VNode } from 'preact';
import type { Check } from '../../model/check.js';

/** The line under the board: the verdict or, until there is a list, the way to the box for one. */
export function CheckStatus({ check }: { check: Check }): VNode {
  const tone = check.isAtWaste && !check.isAtFault ? 'wasted' : check.report?.tone;
  return (
    <div class="row check-status">
      <p class={`message ${tone ?? 'muted'}`} role="status">
        {check.message}
      </p>
      {check.isEmpty && (
        <button class="primary" onClick={goToBox}>
          Enter a list <span aria-hidden="true">↓</span>
        </button>
      )}
    </div>
  );
}

function goToBox(): void {
  document.querySelector('.panel')?.scrollIntoView({ block: 'nearest' });
  document.querySelector<HTMLElement>('.panel textarea')?.focus();
}
