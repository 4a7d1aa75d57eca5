import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Visualizer } from '../../model/visualizer.js';

/** They unfold when the reader's advice names one of them, or one is set. Only a person folds them. */
export function ReadingOptions({ visualizer }: { visualizer: Visualizer }): VNode {
  const { check } = visualizer;
  const { firstPeg, pegNames, extract } = check.submission;
  const advised = check.report?.advisedOption;
  const classOf = (option: string): string => (option === advised ? 'advised' : '');
  const isInUse = firstPeg !== undefined || pegNames !== undefined || extract === true;
  const isWanted = isInUse || advised === 'pegNames' || advised === 'firstPeg';
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isWanted && details.current) details.current.open = true;
  }, [isWanted]);
  return (
    <details ref={details} class="reading">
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
            visualizer.editList({ pegNames: currentTarget.value || undefined })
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
            visualizer.editList({ firstPeg: value ? Number(value) : undefined })
          }
        >
          <option value="">Not given</option>
          <option>0</option>
          <option>1</option>
        </select>
      </label>
      <label class={classOf('extract')}>
        <span>
          Always look for a list within prose <code>extract</code>
        </span>
        <input
          type="checkbox"
          checked={extract === true}
          onChange={({ currentTarget }) => visualizer.editList({ extract: currentTarget.checked })}
        />
      </label>
    </details>
  );
}
