import type { Call, OpenCall, Transfer } from '../../../solver/explanation.js';

/**
 * One step of the Code view. The program is paused just before `line`, unless `note` says
 * otherwise.
 */
export interface Stop {
  /** The line number, from 1. It is undefined once the program has ended. */
  readonly line: number | undefined;
  /** What has just happened, if the line itself is not about to run. */
  readonly note?: 'called' | 'returned';
  /** Each value as Python prints it. */
  readonly variables: Record<string, string>;
  /** The calls that lead to this one in the call tree, outermost first. */
  readonly calls?: readonly OpenCall[];
  /** The stack, bottom first. In the recursive listing, each frame also has its current line. */
  readonly stack?: readonly (Call & { readonly line?: number })[];
}

/** Simulates one Python listing line by line, for one transfer. Its states are immutable. */
export interface Interpreter<State> {
  /** The line that calls `move`. */
  readonly moveLine: number;
  enter(transfer: Transfer): State;
  /** The state in which the transfer's move at this offset is about to be made. */
  atMove(transfer: Transfer, offset: bigint): State;
  /** The state after one step, or undefined once the outermost call has returned. */
  next(state: State): State | undefined;
  stopOf(state: State): Stop;
}

export function variablesOf({ disks, from, to, spare }: Call): Stop['variables'] {
  return { n: String(disks), source: `'${from}'`, target: `'${to}'`, spare: `'${spare}'` };
}
