import type { VNode } from 'preact';
import { shade } from '../disk-chip.js';

interface Props {
  counter: string;
  disk: number;
  disks: number;
}

export function Counter({ counter, disk: moving, disks }: Props): VNode {
  return (
    <div class="counter" role="img" aria-label={`Binary counter: ${counter}`}>
      {Array.from(counter, (digit, index) => {
        const disk = counter.length - index;
        return (
          <span
            class={disk === moving ? 'bit shaded current' : 'bit'}
            data-digit={digit}
            style={shade({ disk, disks })}
          >
            <b>{digit}</b>
            <small>{disk}</small>
          </span>
        );
      })}
    </div>
  );
}
