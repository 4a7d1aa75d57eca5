import { LARGEST_BATCH_BYTES } from '../../notation/list-writer.js';
import { Lane } from '../work/lanes.js';

/** Up to this many charges, each of a client's transfers gets the largest batches. */
const FEW_CHARGES = 32;

/** One address, and its share of the process. It exists for as long as it has a charge. */
export class Client {
  /** One for each kind of work, so that its own heavy work does not hold up its light work. */
  readonly lanes = {
    /** The start of each request, which for most is all their work. */
    requests: new Lane(),
    /** Health checks, and its streams' commands. */
    smallInput: new Lane(),
    /** Its streams' moves, when those come a few at a time. */
    pacedMoves: new Lane(true),
    /** Downloads, uploads and fast streams. */
    largeTransfers: new Lane(),
  };

  /** One for each open connection, and one for each request or stream. */
  charges = 0;
  heldBytes = 0;
  streams = 0;

  constructor(readonly key: string) {}

  /**
   * How much output one of its sockets may hold, as a power of two. Large batches are quicker, but
   * every stalled reader keeps one, so they shrink as the client opens more.
   */
  get batchBytes(): number {
    let bytes = LARGEST_BATCH_BYTES;
    for (let charges = FEW_CHARGES; charges < this.charges; charges *= 2) bytes /= 2;
    return bytes;
  }
}
