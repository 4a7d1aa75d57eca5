import { Problem, type ProblemCode } from '../../protocol/problems.js';
import { formatCount } from '../../puzzle/wording.js';
import type { Settings } from '../settings.js';
import { Lane } from '../work/lanes.js';
import { CONNECTION_BYTES } from './footprint.js';

/** Past a memory limit, requests are refused. Past this many times the limit, connections are cut. */
export const CUT_OFF = 1.25;

/** A client that holds less than this is served until the total is well past its limit. */
const MODEST_BYTES = 1024 * 1024;
const MODEST_LEEWAY = 1.5;

export const RETRY_SOON = { retryAfter: 5 };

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

/** The clients that are connected, and the memory that is held for them. */
export class Clients {
  /** Called for each connection that a limit closes, since no route or hook sees that. */
  onCut: (reason: ProblemCode) => void = () => undefined;

  readonly #settings: Settings;
  readonly #byKey = new Map<string, Client>();
  #heldBytes = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get heldBytes(): number {
    return this.#heldBytes;
  }

  /** Adds a connection to the client with this key. */
  join(key: string): Client {
    const client = this.#byKey.get(key) ?? new Client(key);
    if (client.connections++ === 0) this.#byKey.set(key, client);
    return client;
  }

  leave(client: Client): void {
    if (!client.isProxy && --client.connections === 0) this.#byKey.delete(client.key);
  }

  hold(client: Client, change: number): void {
    client.heldBytes += change;
    this.#heldBytes += change;
  }

  /** Whether it has more than it could keep within its limits, even if they were all idle. */
  hasTooManyConnections({ connections }: Client): boolean {
    const { MAX_HELD_BYTES_PER_CLIENT, MAX_STREAMS_PER_CLIENT } = this.#settings;
    const mostIdle = (CUT_OFF * MAX_HELD_BYTES_PER_CLIENT) / CONNECTION_BYTES;
    return connections > mostIdle + MAX_STREAMS_PER_CLIENT;
  }

  /** Why no more may be held for this client, if a limit, times `factor`, has been passed. */
  excess(client: Client, factor = 1): Problem | null {
    const { MAX_HELD_BYTES, MAX_HELD_BYTES_PER_CLIENT } = this.#settings;
    const held = client.isProxy ? 0 : client.heldBytes;
    if (held > factor * MAX_HELD_BYTES_PER_CLIENT) {
      const detail = `A client's open connections, uploads and downloads may take ${formatCount(MAX_HELD_BYTES_PER_CLIENT)} bytes of memory. Have fewer open at once.`;
      return new Problem('rate-limited', detail, RETRY_SOON);
    }
    const leeway = held < MODEST_BYTES ? MODEST_LEEWAY : 1;
    if (this.#heldBytes > factor * leeway * MAX_HELD_BYTES) {
      return new Problem(
        'overloaded',
        'The service is short of memory. Try again shortly.',
        RETRY_SOON,
      );
    }
    return null;
  }
}
