import type { VNode } from 'preact';

const ICONS = {
  Play: 'M8 5.5v13l11-6.5z',
  Pause: 'M7 6h2.5v12H7zM14.5 6H17v12h-2.5z',
  Restart: 'M4 7v10M13 7v10l-6-5zM20 7v10l-6-5z',
  'Step back': 'M17 7v10M13 7v10l-7-5z',
  'Step forward': 'M7 7v10M11 7v10l7-5z',
};

interface Props {
  name: keyof typeof ICONS;
  /** The key that does the same. */
  shortcut: string;
  class?: string;
  onClick: () => void;
}

export function IconButton({ name, shortcut, ...attributes }: Props): VNode {
  return (
    <button {...attributes} aria-label={name} title={`${name} (${shortcut})`}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}
