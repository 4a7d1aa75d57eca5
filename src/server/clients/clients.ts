import { Problem, type ProblemCode } from '../../protocol/problems.js';
import { formatCount } from '../../puzzle/wording.js';
import type { Settings } from '../settings.js';
import { Client } from './client.js';
import { CONNECTION_BYTES } from './footprint.js';

/** Past a memory limit, new requests are refused. Past this many times it, connections are cut: closed at once. */
export const CUT_FACTOR = 1.25;

/** A client that holds less than this is served until the total is well past its limit. */
const MODEST_BYTES = 1024 * 1024;
const MODEST_LEEWAY = 1.5;

export const RETRY_SOON = { retryAfter: 5 };

type OnCut = (client: Client, reason: ProblemCode) => void;

/** The clients that are connected, and the memory that is held for them. */
export class Clients {
  /** Hears of each connection that a limit closes, since no route or hook does. */
  readonly onCut: OnCut;

  readonly #settings: Settings;
  readonly #byKey = new Map<string, Client>();
  #heldBytes = 0;

  constructor(settings: Settings, onCut: OnCut) {
    this.onCut = onCut;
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

  /** Whether it has more connections than its memory limit could hold if all were idle, plus its streams. */
  hasTooManyConnections({ connections }: Client): boolean {
    const { MAX_HELD_BYTES_PER_CLIENT, MAX_STREAMS_PER_CLIENT } = this.#settings;
    const mostIdle = (CUT_FACTOR * MAX_HELD_BYTES_PER_CLIENT) / CONNECTION_BYTES;
    return connections > mostIdle + MAX_STREAMS_PER_CLIENT;
  }

  /** Why no more may be held for this client, if a limit, times `factor`, has been passed. */
  memoryRefusal(client: Client, factor = 1): Problem | null {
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
