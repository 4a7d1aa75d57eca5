// Lists the stops of the Code view for each offset of the board.
import { pegOf } from '../../../puzzle/position.js';
import { toCall } from '../../../solver/classic/algorithms/algorithm.js';
import { transferMove } from '../../../solver/classic/algorithms/closed-form.js';
import type { Plan } from '../../../solver/classic/plan.js';
import { positionAt, slicesOf, type Slice } from '../../../solver/classic/slice.js';
import { transferLength } from '../../../solver/classic/transfer.js';
import { variablesOf, type Interpreter, type Stop } from './interpreter.js';
import { iterative } from './iterative.js';
import type { ClassicAlgorithm } from './listings.js';
import { recursive } from './recursive.js';

const ENDED: Stop = { line: undefined, variables: {} };
const MOVE_LINE = { closedForm: 9, propagation: 8 };

/** A stop, and the step of the plan that it belongs to. */
export interface PlacedStop extends Stop {
  readonly transfer?: Slice['transfer'];
}

/**
 * All the stops between the previous move and the move at `offset`. The last stop is about to make
 * that move. Only the recursive and iterative listings have more than one.
 */
export function stopsAt(algorithm: ClassicAlgorithm, plan: Plan, offset: bigint): PlacedStop[] {
  const [next] = slicesOf(plan, offset, 1);
  const [previous] = offset > 0n ? slicesOf(plan, offset - 1n, 1) : [];
  switch (algorithm) {
    case 'recursive':
      return stopsBetween(recursive, previous, next);
    case 'iterative':
      return stopsBetween(iterative, previous, next);
    case 'closed-form':
      return [next ? closedFormStop(next) : ENDED];
    case 'propagation':
      return [next ? propagationStop(plan, offset, next) : ENDED];
  }
}

/**
 * A scattered puzzle is solved as several transfers, each of which may begin or end at its middle
 * move.
 */
function stopsBetween<State>(
  interpreter: Interpreter<State>,
  previous: Slice | undefined,
  next: Slice | undefined,
): PlacedStop[] {
  function runToMove(first: State | undefined, { transfer }: Slice): PlacedStop[] {
    const stops: PlacedStop[] = [];
    for (let state = first; state !== undefined; state = interpreter.next(state)) {
      stops.push({ ...interpreter.stopOf(state), transfer });
      if (stops.at(-1)?.line === interpreter.moveLine) break;
    }
    return stops;
  }
  const after = (slice: Slice): PlacedStop[] =>
    runToMove(interpreter.next(interpreter.atMove(slice.transfer, slice.offset)), slice);

  if (previous && previous.transfer === next?.transfer) return after(previous);
  const hasEnded = previous && previous.offset + 1n === transferLength(previous.transfer.disks);
  const ending = hasEnded ? after(previous) : [];
  if (!next) return [...ending, ENDED];
  const { transfer, offset } = next;
  const first = offset === 0n ? interpreter.enter(transfer) : interpreter.atMove(transfer, offset);
  return [...ending, ...runToMove(first, next)];
}

function closedFormStop({ transfer, offset }: Slice): PlacedStop {
  const call = toCall(transfer);
  const { disk, from, to } = transferMove(transfer, offset);
  const pegs =
    call.disks % 2 === 0 ? [call.from, call.to, call.spare] : [call.from, call.spare, call.to];
  const variables = {
    ...variablesOf(call),
    pegs: `['${pegs.join("', '")}']`,
    m: String(offset + 1n),
    disk: String(disk),
    old: `'${from}'`,
    new: `'${to}'`,
  };
  return { line: MOVE_LINE.closedForm, variables, transfer };
}

function propagationStop(plan: Plan, offset: bigint, next: Slice): PlacedStop {
  const position = positionAt(plan, offset);
  const { disk, to } = transferMove(next.transfer, next.offset);
  const pegs = Array.from(position, (_, index) => `${index + 1}: '${pegOf(position, index + 1)}'`);
  const variables = {
    peg: `{${pegs.join(', ')}}`,
    goal: `'${pegOf(plan.goal, 1)}'`,
    free: String(disk),
    to: `'${to}'`,
  };
  return { line: MOVE_LINE.propagation, variables };
}
