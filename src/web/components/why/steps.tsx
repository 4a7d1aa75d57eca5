import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { span, type WorkingState } from '../../../playback/working-state.js';
import { DiskChip } from '../disk-chip.js';

/** A list that scrolls within the panel, and keeps its current row in sight. */
export function Steps({
  steps,
  current = 0,
  disks,
}: Omit<WorkingState, 'method'> & { disks: number }): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (!list.current || !row) return;
    // `scrollIntoView` would scroll the page too.
    list.current.scrollTop = row.offsetTop - (list.current.clientHeight - row.offsetHeight) / 2;
  }, [current]);
  return (
    <ol ref={list} class="rows frames" aria-label="Working state" tabindex={0}>
      {steps.map(({ smallest, largest, route, note }, index) => (
        <li aria-current={index === current}>
          <DiskChip disk={largest} disks={disks} label={span(smallest, largest)} />{' '}
          <span>{route}</span> <span class="note">{note}</span>
        </li>
      ))}
    </ol>
  );
}
