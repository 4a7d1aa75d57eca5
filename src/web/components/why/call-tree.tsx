import type { VNode } from 'preact';
import type { PlanStep } from '../../../solver/classic/plan.js';
import type { OpenCall } from '../../../solver/explanation.js';
import { callTree, skippedHalves, TREE_LEVELS, type TreeNode } from '../../model/call-tree.js';
import { shade } from '../disk-chip.js';

const WIDTH = 344;
const LEVEL_HEIGHT = 46;
const NODE = { x: -20.5, y: -18, width: 41, height: 36, rx: 8 };

interface Props {
  calls: readonly OpenCall[];
  step: PlanStep | undefined;
  disks: number;
}

/** Explains why only a part of a transfer is played, when the disks are scattered. */
export function SkippedNote({ step }: Pick<Props, 'step'>): VNode | null {
  const [skipsFirst, skipsSecond] = step ? skippedHalves(step) : [];
  if (!skipsFirst && !skipsSecond) return null;
  const skipped = [skipsFirst && 'first', skipsSecond && 'second'].filter(Boolean).join(' and ');
  return (
    <p class="note skipped">
      The disks are scattered, so the solver joins several runs of this algorithm. This run, for{' '}
      {step?.disks} disks, skips its {skipped} half, because the smaller disks{' '}
      {skipsFirst ? 'are already out of the way' : 'go elsewhere next'}.
    </p>
  );
}

export function CallTree({ calls, step, disks }: Props): VNode {
  const root = callTree(calls, step);
  const levels = Math.min(TREE_LEVELS, root?.call.disks ?? 0);
  return (
    <svg
      class="tree"
      viewBox={`0 0 ${WIDTH} ${levels * LEVEL_HEIGHT}`}
      role="img"
      aria-label="Call tree"
    >
      {root && root.call !== calls[0] && (
        <path class="edge callers" d={`M${WIDTH / 2} 0v${LEVEL_HEIGHT / 2}`} />
      )}
      {root && <Subtree node={root} x={WIDTH / 2} depth={0} disks={disks} />}
    </svg>
  );
}

interface SubtreeProps {
  node: TreeNode;
  x: number;
  depth: number;
  disks: number;
}

function Subtree({ node: { call, status, children }, x, depth, disks }: SubtreeProps): VNode {
  const y = (depth + 0.5) * LEVEL_HEIGHT;
  const spread = WIDTH / 2 ** (depth + 2);
  return (
    <>
      {children.map((child, index) => {
        const childX = index === 0 ? x - spread : x + spread;
        return (
          <>
            <path class={`edge ${child.status}`} d={`M${x} ${y}L${childX} ${y + LEVEL_HEIGHT}`} />
            <Subtree node={child} x={childX} depth={depth + 1} disks={disks} />
          </>
        );
      })}
      <g
        class={`node shaded ${status}`}
        transform={`translate(${x} ${y})`}
        style={shade({ disk: call.disks, disks })}
      >
        <rect {...NODE} />
        <text y={-2}>{call.disks}</text>
        <text y={13} class="pegs">
          {call.from}→{call.to}
        </text>
      </g>
    </>
  );
}
