import { Lane } from '../work/lanes.js';

/** One address, and its share of the process. It exists for as long as it has a connection. */
export class Client {
  /** One for each kind of work, so that its own heavy work does not hold up its light work. */
  readonly lanes = {
    /** Opening and closing them, and reading the heads of their requests. */
    connections: new Lane(),
    /** Starting them, which for most is all the work. */
    requests: new Lane(),
    /** Its streams' commands, and their moves when those come a few at a time. */
    smallMessages: new Lane(),
    /** Downloads, uploads and fast streams. */
    largeTransfers: new Lane(),
  };

  /** Those that wait to be opened count too. */
  connections = 0;
  streams = 0;
  heldBytes = 0;

  constructor(
    readonly key: string,
    /** A trusted proxy holds connections on behalf of everyone, so it has no limit of its own. */
    readonly isProxy = false,
  ) {}
}
