// The iterative listing, line by line.
import { toCall } from '../../../solver/classic/algorithms/algorithm.js';
import { recursionAt } from '../../../solver/classic/algorithms/recursive.js';
import { clearing, restacking } from '../../../solver/classic/transfer.js';
import type { Call, OpenCall } from '../../../solver/explanation.js';
import { variablesOf, type Interpreter, type Stop } from './interpreter.js';

const LINE = { def: 1, outerLoop: 3, innerLoop: 4, push: 5, descend: 6, pop: 7, move: 8, goOn: 9 };

interface State {
  readonly line: number;
  readonly stack: readonly Call[];
  /** The path through the call tree to the call that the variables describe. */
  readonly calls: readonly OpenCall[];
}

const isClearing = ({ phase }: OpenCall): boolean => phase === 'clearing';

export const iterative: Interpreter<State> = {
  moveLine: LINE.move,
  enter: (transfer) => ({
    line: LINE.def,
    stack: [],
    calls: [{ ...toCall(transfer), phase: 'clearing' }],
  }),

  atMove(transfer, offset): State {
    const calls = recursionAt(transfer, offset);
    return { line: LINE.move, stack: calls.filter(isClearing), calls };
  },

  next(state): State | undefined {
    const { line, stack, calls } = state;
    const call = calls.at(-1) as OpenCall;
    switch (line) {
      case LINE.outerLoop:
        return call.disks > 0 || stack.length > 0 ? { ...state, line: LINE.innerLoop } : undefined;
      case LINE.innerLoop:
        return { ...state, line: call.disks > 0 ? LINE.push : LINE.pop };
      case LINE.push:
        return { line: LINE.descend, stack: [...stack, call], calls };
      case LINE.descend:
        return {
          line: LINE.innerLoop,
          stack,
          calls: [...calls, { ...toCall(clearing(call)), phase: 'clearing' }],
        };
      case LINE.pop: {
        const popped = stack.at(-1) as Call;
        const callers = calls.filter(({ disks }) => disks > popped.disks);
        return {
          line: LINE.move,
          stack: stack.slice(0, -1),
          calls: [...callers, { ...popped, phase: 'moving' }],
        };
      }
      case LINE.goOn: {
        const callee: OpenCall = { ...toCall(restacking(call)), phase: 'clearing' };
        return {
          line: LINE.outerLoop,
          stack,
          calls: [...calls.slice(0, -1), { ...call, phase: 'restacking' }, callee],
        };
      }
      default:
        return { ...state, line: line + 1 };
    }
  },

  stopOf: ({ line, stack, calls }): Stop => ({
    line,
    note: line === LINE.def ? 'called' : undefined,
    variables: variablesOf(calls.at(-1) as Call),
    calls,
    stack,
  }),
};
