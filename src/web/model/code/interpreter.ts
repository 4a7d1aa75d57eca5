import type { Call, OpenCall, Transfer } from '../../../solver/explanation.js';

/** A place at which the Code view can stand: just before a line runs, unless its note says otherwise. */
export interface Stop {
  /** From 1. It is undefined once the program has ended. */
  readonly line: number | undefined;
  /** What has just happened, if the line itself is not about to run. */
  readonly note?: 'called' | 'returned';
  /** Each value as Python prints it. */
  readonly variables: Record<string, string>;
  /** The calls that lead to this one in the call tree, outermost first. */
  readonly calls?: readonly OpenCall[];
  /** Bottom first. The recursion's entries have the line at which each stands. */
  readonly stack?: readonly (Call & { readonly line?: number })[];
}

/** Runs one listing line by line, on one transfer. Its states never change. */
export interface Interpreter<State> {
  /** The line that calls `move`. */
  readonly moveLine: number;
  enter(transfer: Transfer): State;
  /** The state in which the transfer's move at this offset is about to be made. */
  atMove(transfer: Transfer, offset: bigint): State;
  /** Undefined once the outermost call has returned. */
  next(state: State): State | undefined;
  stopOf(state: State): Stop;
}

export function firstCallee({ disks, from, to, spare }: Call): Call {
  return { disks: disks - 1, from, to: spare, spare: to };
}

export function secondCallee({ disks, from, to, spare }: Call): Call {
  return { disks: disks - 1, from: spare, to, spare: from };
}

export function variablesOf({ disks, from, to, spare }: Call): Stop['variables'] {
  return { n: String(disks), source: `'${from}'`, target: `'${to}'`, spare: `'${spare}'` };
}
