import type { InputHTMLAttributes, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

type Props = InputHTMLAttributes<HTMLInputElement> & {
  value: string;
  /** False when the text is refused. */
  onCommit: (text: string) => boolean;
};

/** Keeps what is being typed safe from redraws, until Enter or a loss of focus commits it. */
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
        // Leaving the field commits it, and gives the keys back to the board.
        isRefused.current = false;
        currentTarget.blur();
        if (isRefused.current) currentTarget.focus();
      }}
    />
  );
}
