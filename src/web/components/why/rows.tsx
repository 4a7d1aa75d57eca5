import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DiskChip, type DiskProps } from '../disk-chip.js';

/** A list that scrolls within the panel, and keeps its current row in sight. */
export function Rows({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const shown = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (!list.current || !row || row === shown.current) return;
    shown.current = row;
    // `scrollIntoView` would scroll the page too.
    list.current.scrollTop = row.offsetTop - (list.current.clientHeight - row.offsetHeight) / 2;
  });
  return (
    <ol ref={list} class="rows frames" aria-label={label} tabindex={0}>
      {children}
    </ol>
  );
}

interface RowProps extends DiskProps {
  isCurrent: boolean;
  note: string;
  children: ComponentChildren;
}

export function Row({ isCurrent, note, children, ...disk }: RowProps): VNode {
  return (
    <li aria-current={isCurrent}>
      <DiskChip {...disk} /> <span>{children}</span> <span class="note">{note}</span>
    </li>
  );
}
