import type { Move, Puzzle, Rate, StreamEvent } from '../../client/index.js';
import { Board } from '../../puzzle/board.js';

/** What the stream has said so far. */
export interface View {
  readonly puzzle: Puzzle;
  readonly totalMoves: bigint;
  readonly board: Board;
  readonly offset: bigint;
  /** Where the keys have asked to be, until the stream gets there. */
  readonly wanted?: bigint;
  readonly rate: Rate;
  readonly paused: boolean;
  readonly isConnected: boolean;
  readonly last?: { readonly move: Move; readonly at: number };
}

export function nextView(
  view: View | undefined,
  event: StreamEvent,
  now: number,
): View | undefined {
  if (event.type === 'state') {
    const { puzzle, totalMoves, offset, rate, paused } = event;
    const last = offset === view?.offset ? view.last : undefined;
    return {
      puzzle,
      totalMoves,
      offset,
      wanted: stillWanted(view, offset),
      rate,
      paused,
      last,
      board: new Board(event.position),
      isConnected: true,
    };
  }
  if (!view || event.type === 'done') return view;
  if (event.type === 'disconnected') return { ...view, isConnected: false };

  for (const move of event.moves) view.board.apply(move);
  const move = event.moves.at(-1);
  const offset = event.offset + BigInt(event.moves.length);
  return { ...view, offset, wanted: stillWanted(view, offset), last: move && { move, at: now } };
}

/** The stream delivers nothing from before a jump, so only steps can still be owed. */
function stillWanted(view: View | undefined, offset: bigint): bigint | undefined {
  return view?.wanted !== undefined && view.wanted > offset ? view.wanted : undefined;
}
