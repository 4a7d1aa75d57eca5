import { Lane } from '../work/lanes.js';

/** A proxy's lane holds everyone's requests until their heads show whose they are, so it must stay short. */
const PROXY_WEIGHT = 20;

/** One address, and its share of the process. It exists for as long as it has a connection. */
export class Client {
  /** One for each kind of work, so that its own heavy work does not hold up its light work. */
  readonly lanes: {
    /** Opening and closing them, and reading the heads of their requests. */
    readonly connections: Lane;
    /** Starting them, which for most is all the work. */
    readonly requests: Lane;
    /** Its streams' commands, and their moves when those come a few at a time. */
    readonly smallMessages: Lane;
    /** Downloads, uploads and fast streams. */
    readonly largeTransfers: Lane;
  };

  /** Those that wait to be opened count too. */
  connections = 0;
  streams = 0;
  heldBytes = 0;

  constructor(
    readonly key: string,
    /** A trusted proxy holds connections on behalf of everyone, so it has no limit of its own. */
    readonly isProxy = false,
  ) {
    this.lanes = {
      connections: new Lane(isProxy ? PROXY_WEIGHT : 1),
      requests: new Lane(),
      smallMessages: new Lane(),
      largeTransfers: new Lane(),
    };
  }
}
