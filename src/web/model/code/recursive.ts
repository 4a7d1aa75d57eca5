// The recursive listing, line by line.
import { toCall } from '../../../solver/classic/algorithms/algorithm.js';
import { recursionAt } from '../../../solver/classic/algorithms/recursive.js';
import { clearing, restacking } from '../../../solver/classic/transfer.js';
import type { Call, OpenCall } from '../../../solver/explanation.js';
import { variablesOf, type Interpreter, type Stop } from './interpreter.js';

const LINE = { def: 1, test: 2, return: 3, firstCall: 4, move: 5, secondCall: 6 };
const LINE_OF_PHASE = { clearing: LINE.firstCall, moving: LINE.move, restacking: LINE.secondCall };

interface Frame extends Call {
  readonly line: number;
  /** Whether the call on this line has just returned. */
  readonly isBack?: boolean;
}

/** Its state is the call stack, outermost first. */
export const recursive: Interpreter<readonly Frame[]> = {
  moveLine: LINE.move,
  enter: (transfer) => [{ ...toCall(transfer), line: LINE.def }],
  atMove: (transfer, offset) =>
    recursionAt(transfer, offset).map((call) => ({ ...call, line: LINE_OF_PHASE[call.phase] })),

  next(frames): Frame[] | undefined {
    const callers = frames.slice(0, -1);
    const top = frames.at(-1) as Frame;
    const goTo = (line: number): Frame[] => [...callers, { ...top, line, isBack: false }];
    const call = (callee: Call): Frame[] => [...frames, { ...callee, line: LINE.def }];
    const caller = callers.at(-1);
    const backInCaller = caller && [...callers.slice(0, -1), { ...caller, isBack: true }];
    switch (top.line) {
      case LINE.test:
        return goTo(top.disks === 0 ? LINE.return : LINE.firstCall);
      case LINE.return:
        return backInCaller;
      case LINE.firstCall:
        return top.isBack ? goTo(LINE.move) : call(toCall(clearing(top)));
      case LINE.secondCall:
        return top.isBack ? backInCaller : call(toCall(restacking(top)));
      default:
        return goTo(top.line + 1);
    }
  },

  stopOf(frames): Stop {
    const top = frames.at(-1) as Frame;
    return {
      line: top.line,
      note: noteOn(top),
      variables: variablesOf(top),
      calls: frames.map((frame) => ({ ...frame, phase: phaseOf(frame, frame === top) })),
      stack: frames,
    };
  },
};

/**
 * The phase of a frame in the call tree. The innermost frame counts as restacking only once its
 * second call has returned.
 */
function phaseOf({ line, isBack }: Frame, isInnermost: boolean): OpenCall['phase'] {
  if (line === LINE.secondCall && (isBack || !isInnermost)) return 'restacking';
  return line >= LINE.move || isBack ? 'moving' : 'clearing';
}

function noteOn({ line, isBack }: Frame): Stop['note'] {
  if (isBack) return 'returned';
  return line === LINE.def ? 'called' : undefined;
}
