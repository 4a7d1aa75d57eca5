import type { VNode } from 'preact';
import type { Explanation } from '../../../client/index.js';
import { plural } from '../../../puzzle/wording.js';
import { shade } from '../disk-chip.js';

type Props = Extract<Explanation, { algorithm: 'closed-form' }> & { disks: number };

export function Counter({ transfer, counter, disk: moving, disks }: Props): VNode {
  return (
    <>
      <p>
        To carry {plural(transfer.disks, 'disk')} from {transfer.from} to {transfer.to}, count the
        moves in binary, with one digit for each disk. The rightmost 1 names the disk that moves.
      </p>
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
    </>
  );
}
