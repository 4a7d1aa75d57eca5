// All that leans on what Node does not document.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';

/** Node would break off a reply when its client closes only the sending side. */
export function allowHalfOpen(server: Server): void {
  Object.assign(server, { httpAllowHalfOpen: true });
}

/** Node waits for a terminal to take its output, so one that is paused would stop the process. */
export function stopWaitingForTerminal(): void {
  const { _handle } = process.stdout as { _handle?: { setBlocking(isBlocking: boolean): void } };
  _handle?.setBlocking(false);
}

/** A pipelined request's reply gets the socket when the replies before it have been sent. */
export function afterEarlierReplies(reply: ServerResponse, task: () => void): void {
  if (reply.socket) task();
  else reply.once('socket', task);
}

/** Node 20 upgrades every request that offers to. Later ones have `shouldUpgradeCallback`. */
export function upgradingOnly(
  isAllowed: (request: IncomingMessage) => boolean,
  Request: typeof IncomingMessage,
): typeof IncomingMessage {
  return class extends Request {
    declare private offersUpgrade: boolean | null;
    /** Node asks more than once, and a changed answer would give one request two replies. */
    #decision: boolean | undefined;

    get upgrade(): boolean {
      return this.offersUpgrade === true && (this.#decision ??= isAllowed(this));
    }

    set upgrade(offers: boolean | null) {
      this.offersUpgrade = offers;
    }
  };
}
