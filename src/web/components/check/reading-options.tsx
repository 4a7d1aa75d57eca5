import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { setReadOptions } from '../../model/lists.js';
import { LABELS } from '../../model/page-words.js';
import type { Visualizer } from '../../model/visualizer.js';

const NAME_OPTIONS = [
  { name: 'pegNames', example: 'red,green,blue' },
  { name: 'diskNames', example: 'small,medium,large' },
] as const;

/**
 * The reading options. They open by themselves when one is set or suggested, and only the user
 * closes them.
 */
export function ReadingFields({ visualizer }: { visualizer: Visualizer }): VNode {
  const { check } = visualizer;
  const { firstPeg, pegNames, diskNames, pattern, extract } = check.submission;
  const advised = check.report?.advisedOption;
  const classOf = (option: string): string => (option === advised ? 'advised' : '');
  const isInUse = (firstPeg ?? pegNames ?? diskNames ?? pattern) !== undefined || extract === false;
  const isWanted =
    isInUse || ['pegNames', 'diskNames', 'firstPeg', 'pattern'].includes(advised ?? '');
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isWanted && details.current) details.current.open = true;
  }, [isWanted]);
  return (
    <details ref={details} class="reading">
      <summary class="link">Reading options</summary>
      {NAME_OPTIONS.map(({ name, example }) => (
        <label class={classOf(name)}>
          <span>
            {LABELS[name]} <code>{name}</code>
          </span>
          <input
            placeholder={example}
            autocapitalize="off"
            spellcheck={false}
            value={String(check.submission[name] ?? '')}
            onInput={({ currentTarget }) =>
              setReadOptions(visualizer, { [name]: currentTarget.value || undefined })
            }
          />
        </label>
      ))}
      <PatternField visualizer={visualizer} className={classOf('pattern')} />
      <label class={classOf('firstPeg')}>
        <span>
          {LABELS.firstPeg} <code>firstPeg</code>
        </span>
        <select
          value={String(firstPeg ?? '')}
          onChange={({ currentTarget: { value } }) =>
            setReadOptions(visualizer, { firstPeg: value ? Number(value) : undefined })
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
          onChange={({ currentTarget }) =>
            setReadOptions(visualizer, { extract: currentTarget.checked })
          }
        />
      </label>
    </details>
  );
}

/** Each line is a pattern. */
function PatternField({
  visualizer,
  className,
}: {
  visualizer: Visualizer;
  className: string;
}): VNode {
  const patterns = [visualizer.check.submission.pattern ?? []].flat();
  const typed = useRef('');
  // Empty lines are not patterns, but they stay in the box while the user is typing.
  const text =
    linesOf(typed.current).join('\n') === patterns.join('\n') ? typed.current : patterns.join('\n');

  function edit(value: string): void {
    typed.current = value;
    const lines = linesOf(value);
    setReadOptions(visualizer, { pattern: lines.length > 1 ? lines : lines[0] });
  }

  return (
    <label class={className}>
      <span>
        {LABELS.pattern} <code>pattern</code>
      </span>
      <textarea
        class="patterns"
        rows={text.split('\n').length}
        placeholder="ring {disk}: {from} to {to}"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
    </label>
  );
}

function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}
