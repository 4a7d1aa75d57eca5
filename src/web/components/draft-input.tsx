import type { InputHTMLAttributes, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

type Props = InputHTMLAttributes<HTMLInputElement> & {
  value: string;
  /** Returns false if the text is refused. */
  onCommit: (text: string) => boolean;
};

/** An input that keeps its draft across renders, until Enter or a loss of focus commits it. */
export function DraftInput({ value, onCommit, ...attributes }: Props): VNode {
  const [draft, setDraft] = useState<string | null>(null);
  const isRefused = useRef(false);
  return (
    <input
      {...attributes}
      autocomplete="off"
      spellcheck={false}
      value={draft ?? value}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={() => requestAnimationFrame(() => setDraft(null))}
      onChange={({ currentTarget }) => {
        isRefused.current = !onCommit(currentTarget.value);
        // The committed value comes back with the next frame.
        requestAnimationFrame(() => setDraft(null));
      }}
      onKeyDown={({ key, currentTarget }) => {
        if (key !== 'Enter') return;
        // Leaving the field commits it, and makes the keyboard shortcuts work again.
        isRefused.current = false;
        currentTarget.blur();
        if (isRefused.current) currentTarget.focus();
      }}
    />
  );
}
