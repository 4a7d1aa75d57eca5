// Workarounds that depend on undocumented behaviour of Node. They are all kept in this file.
import { IncomingMessage, type Server, type ServerResponse } from 'node:http';

/** Node would break off a reply when its client closes only the sending side. */
export function allowHalfOpen(server: Server): void {
  Object.assign(server, { httpAllowHalfOpen: true });
}

/**
 * Makes writes to a terminal asynchronous. Otherwise a paused terminal would block the whole
 * process.
 */
export function stopWaitingForTerminal(): void {
  const { _handle } = process.stdout as { _handle?: { setBlocking(isBlocking: boolean): void } };
  _handle?.setBlocking(false);
}

/**
 * Runs the task once all earlier pipelined replies have been sent, which is when Node gives this
 * reply the socket.
 */
export function afterEarlierReplies(reply: ServerResponse, task: () => void): void {
  if (reply.socket) task();
  else reply.once('socket', task);
}

/** Chunks under this size are joined, because each buffer has a few hundred bytes of overhead. */
const TINY_BYTES = 1024;
const MAX_JOINED = 1024;

/**
 * A request whose tiny chunks are joined as they arrive. Node makes a buffer of each, so a body
 * that is sent a move at a time would otherwise hold many times its length while it waits:
 * without this, 200 such uploads take over 1 GiB.
 */
class JoinedBodyRequest extends IncomingMessage {
  #tiny: Buffer[] = [];

  override push(chunk: Buffer | null): boolean {
    if (!chunk || chunk.length >= TINY_BYTES || this.#tiny.length === MAX_JOINED) {
      this.#pushTiny();
      return super.push(chunk);
    }
    if (this.#tiny.push(chunk) === 1) setImmediate(() => this.#pushTiny());
    return this.readableLength < this.readableHighWaterMark;
  }

  #pushTiny(): void {
    if (this.#tiny.length > 0) super.push(Buffer.concat(this.#tiny.splice(0)));
  }
}

/**
 * Returns a request class that upgrades only where `isAllowed` says so. Node 20 has no
 * `shouldUpgradeCallback`, and upgrades every request that asks.
 */
export function upgradingOnly(
  isAllowed: (request: IncomingMessage) => boolean,
): typeof IncomingMessage {
  return class extends JoinedBodyRequest {
    declare private offersUpgrade: boolean | null;
    /**
     * The decision is cached, because Node asks more than once, and a changed answer would give one
     * request two replies.
     */
    #decision: boolean | undefined;

    get upgrade(): boolean {
      return this.offersUpgrade === true && (this.#decision ??= isAllowed(this));
    }

    set upgrade(offers: boolean | null) {
      this.offersUpgrade = offers;
    }
  };
}
