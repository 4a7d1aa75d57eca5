import type { InputHTMLAttributes, VNode } from 'preact';
import { useState } from 'preact/hooks';

type Props = InputHTMLAttributes<HTMLInputElement> & {
  value: string;
  onCommit: (text: string) => void;
};

/** Keeps what is being typed safe from redraws, until Enter or a loss of focus commits it. */
export function DraftInput({ value, onCommit, ...attributes }: Props): VNode {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <input
      {...attributes}
      autocomplete="off"
      spellcheck={false}
      value={draft ?? value}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={() => setDraft(null)}
      onChange={({ currentTarget }) => {
        onCommit(currentTarget.value);
        // The committed value comes back with the next frame.
        requestAnimationFrame(() => setDraft(null));
      }}
    />
  );
}
