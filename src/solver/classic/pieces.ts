// Splits classic solutions into cacheable pieces. In a transfer, each aligned run of 2^K moves is
// one of six K-disk transfers, followed by one move of a larger disk. The closed form says which,
// so no descent through the larger disks is needed.
import { thirdPeg } from '../../puzzle/peg.js';
import { LONGEST_PIECE, piecesOf, type CallNode, type Part } from '../call-tree.js';
import { transferMove } from './algorithms/closed-form.js';
import type { Slice } from './slice.js';
import { clearing, middleMove, restacking, transferLength, type Transfer } from './transfer.js';

const RUN_MOVES = LONGEST_PIECE + 1;
const RUN_DISKS = Math.log2(RUN_MOVES);

const CALLS = new Map<string, CallNode>();

export function piecesOfSlices(slices: Slice[]): Part[] {
  const pieces: Part[] = [];
  for (const slice of slices) addPieces(pieces, slice);
  return pieces;
}

function addPieces(pieces: Part[], { transfer, offset, count }: Slice): void {
  let skip = BigInt.asUintN(RUN_DISKS, offset);
  let runStart = offset - skip;

  for (let left = count; left > 0; runStart += BigInt(RUN_MOVES)) {
    const { from, to } = transferMove(transfer, runStart);
    // RUN_DISKS is even, and an even tower's first move goes to its spare peg.
    const run: Part[] = [callOf({ disks: RUN_DISKS, from, to: thirdPeg(from, to) })];
    const room = RUN_MOVES - Number(skip);
    if (left >= room) run.push(transferMove(transfer, runStart + BigInt(LONGEST_PIECE)));
    pieces.push(...piecesOf(run, skip, left));
    left -= room;
    skip = 0n;
  }
}

function callOf(transfer: Transfer): CallNode {
  const { disks, from, to } = transfer;
  const key = `classic ${disks}${from}${to}`;
  let call = CALLS.get(key);
  if (!call) {
    const move = middleMove(transfer);
    const parts =
      disks === 1 ? [move] : [callOf(clearing(transfer)), move, callOf(restacking(transfer))];
    call = { key, smallest: 1, largest: disks, to, length: transferLength(disks), parts };
    CALLS.set(key, call);
  }
  return call;
}
