import { Problem } from '../../protocol/problems.js';
import { formatCount } from '../../puzzle/wording.js';
import type { Settings } from '../settings.js';
import { Client } from './client.js';

/**
 * A client that holds less than this is still served until the total is `SMALL_CLIENT_LEEWAY` times its
 * limit.
 */
const SMALL_CLIENT_BYTES = 1024 * 1024;
const SMALL_CLIENT_LEEWAY = 1.5;

export const RETRY_SOON = { retryAfter: 5 };

/**
 * The client key of all trusted proxies. They hold connections for everyone, so they have no
 * per-client limit.
 */
export const PROXIES = 'proxies';

/** The clients that are connected, and the memory that is charged to them. */
export class Clients {
  heldBytes = 0;

  readonly #settings: Settings;
  readonly #byKey = new Map<string, Client>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Starts charging memory to the client with this key. */
  charge(key: string, bytes: number): Charge {
    const client = this.#byKey.get(key) ?? new Client(key);
    if (client.charges++ === 0) this.#byKey.set(key, client);
    return new Charge(this, client).add(bytes);
  }

  /** Called when a charge is released. A client with no charges left is forgotten. */
  chargeReleased(client: Client): void {
    if (--client.charges === 0) this.#byKey.delete(client.key);
  }

  /**
   * Returns a problem if this client, or all clients together, hold over `factor` times their
   * limit.
   */
  refusal(client: Client, factor = 1): Problem | null {
    const { MAX_HELD_BYTES, MAX_HELD_BYTES_PER_CLIENT } = this.#settings;
    const held = client.key === PROXIES ? 0 : client.heldBytes;
    if (held > factor * MAX_HELD_BYTES_PER_CLIENT) {
      const detail = `A client's open connections, uploads and downloads may take ${formatCount(MAX_HELD_BYTES_PER_CLIENT)} bytes of memory. Have fewer open at once.`;
      return new Problem('rate-limited', detail, RETRY_SOON);
    }
    const leeway = held < SMALL_CLIENT_BYTES ? SMALL_CLIENT_LEEWAY : 1;
    if (this.heldBytes > factor * leeway * MAX_HELD_BYTES) {
      const detail = 'The service is short of memory. Try again shortly.';
      return new Problem('overloaded', detail, RETRY_SOON);
    }
    return null;
  }
}

/** The memory that one connection or request counts for, until it is released. */
export class Charge {
  readonly client: Client;
  readonly #clients: Clients;
  #bytes = 0;
  #isReleased = false;

  constructor(clients: Clients, client: Client) {
    this.client = client;
    this.#clients = clients;
  }

  add(bytes: number): this {
    if (this.#isReleased) return this;
    this.#bytes += bytes;
    this.client.heldBytes += bytes;
    this.#clients.heldBytes += bytes;
    return this;
  }

  /** Adds to the charge, or throws a problem if the client already holds too much. */
  reserve(bytes: number): this {
    const refusal = bytes > 0 && this.#clients.refusal(this.client);
    if (refusal) throw refusal;
    return this.add(bytes);
  }

  release(): void {
    if (this.#isReleased) return;
    this.add(-this.#bytes);
    this.#isReleased = true;
    this.#clients.chargeReleased(this.client);
  }
}
