import type { VNode } from 'preact';
import type { Check } from '../../model/check.js';

/** Folded away until the reader's advice names one of them, or one is set. */
export function ReadingOptions({ check }: { check: Check }): VNode {
  const { firstPeg, pegNames, extract } = check.submission;
  const advised = check.report?.advisedOption;
  const classOf = (option: string): string => (option === advised ? 'advised' : '');
  const isInUse = firstPeg !== undefined || pegNames !== undefined || extract === true;
  return (
    <details class="reading" open={isInUse || advised !== undefined}>
      <summary class="link">Reading options</summary>
      <label class={classOf('pegNames')}>
        <span>
          Names of the pegs <code>pegNames</code>
        </span>
        <input
          placeholder="left,middle,right"
          autocapitalize="off"
          spellcheck={false}
          value={pegNames ?? ''}
          onInput={({ currentTarget }) =>
            check.edit({ pegNames: currentTarget.value || undefined })
          }
        />
      </label>
      <label class={classOf('firstPeg')}>
        <span>
          Number of peg A <code>firstPeg</code>
        </span>
        <select
          value={String(firstPeg ?? '')}
          onChange={({ currentTarget: { value } }) =>
            check.edit({ firstPeg: value ? Number(value) : undefined })
          }
        >
          <option value="">Not given</option>
          <option>0</option>
          <option>1</option>
        </select>
      </label>
      <label class={classOf('extract')}>
        <span>
          Find the list in a longer answer <code>extract</code>
        </span>
        <input
          type="checkbox"
          checked={extract === true}
          onChange={({ currentTarget }) => check.edit({ extract: currentTarget.checked })}
        />
      </label>
    </details>
  );
}
