import { LARGEST_BATCH_BYTES } from '../../notation/list-writer.js';
import { Lane } from '../scheduler/lanes.js';

/** A client with up to this many open connections and requests gets the largest batches. */
const FEW_CHARGES = 32;

/**
 * The queues and counters of one client address. It exists while it has any connection or request
 * open.
 */
export class Client {
  /** A queue for each kind of work, so that a client's heavy work does not delay its light work. */
  readonly lanes = {
    /** The start of each request. For most requests, that is all their work. */
    requests: new Lane(),
    /** Health checks, and commands on streams. */
    smallInput: new Lane(),
    /** The moves of slow streams, which are sent a few at a time. */
    pacedMoves: new Lane(true),
    /** Downloads, uploads and fast streams. */
    largeTransfers: new Lane(),
  };

  /** The number of open connections, requests and streams. */
  charges = 0;
  heldBytes = 0;
  streams = 0;

  constructor(readonly key: string) {}

  /**
   * The batch size for one socket, as a power of two. Large batches are faster, but each stalled
   * reader holds one, so they shrink as the client opens more connections.
   */
  get batchBytes(): number {
    let bytes = LARGEST_BATCH_BYTES;
    for (let charges = FEW_CHARGES; charges < this.charges; charges *= 2) bytes /= 2;
    return bytes;
  }
}
