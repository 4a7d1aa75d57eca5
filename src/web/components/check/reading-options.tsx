import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LABELS } from '../../model/page-words.js';
import type { Visualizer } from '../../model/visualizer.js';

const TEXT_OPTIONS = [
  { name: 'pegNames', example: 'red,green,blue' },
  { name: 'pattern', example: 'ring {disk}: {from} to {to}' },
] as const;

/** They unfold when the reader's advice names one of them, or one is set. Only a person folds them. */
export function ReadingFields({ visualizer }: { visualizer: Visualizer }): VNode {
  const { check } = visualizer;
  const { firstPeg, pegNames, pattern, extract } = check.submission;
  const advised = check.report?.advisedOption;
  const classOf = (option: string): string => (option === advised ? 'advised' : '');
  const isInUse = (firstPeg ?? pegNames ?? pattern) !== undefined || extract === false;
  const isWanted = isInUse || ['pegNames', 'firstPeg', 'pattern'].includes(advised ?? '');
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isWanted && details.current) details.current.open = true;
  }, [isWanted]);
  return (
    <details ref={details} class="reading">
      <summary class="link">Reading options</summary>
      {TEXT_OPTIONS.map(({ name, example }) => (
        <label class={classOf(name)}>
          <span>
            {LABELS[name]} <code>{name}</code>
          </span>
          <input
            placeholder={example}
            autocapitalize="off"
            spellcheck={false}
            value={check.submission[name] ?? ''}
            onInput={({ currentTarget }) =>
              visualizer.editList({ [name]: currentTarget.value || undefined })
            }
          />
        </label>
      ))}
      <label class={classOf('firstPeg')}>
        <span>
          {LABELS.firstPeg} <code>firstPeg</code>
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
          {LABELS.extract} <code>extract</code>
        </span>
        <input
          type="checkbox"
          checked={extract !== false}
          onChange={({ currentTarget }) => visualizer.editList({ extract: currentTarget.checked })}
        />
      </label>
    </details>
  );
}
