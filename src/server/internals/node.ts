// Three of Node's habits that have no setting.
import { IncomingMessage, type Server, type ServerResponse } from 'node:http';

/** Node would break off a reply when its client closes only the sending side. */
export function allowHalfOpen(server: Server): void {
  Object.assign(server, { httpAllowHalfOpen: true });
}

/**
 * A class of requests that are upgraded only where `isAllowed`. Node would upgrade any that asks,
 * even from behind another request, whose reply is still to be written to the same socket.
 */
export function upgradingOnly(
  isAllowed: (request: IncomingMessage) => boolean,
): typeof IncomingMessage {
  return class extends IncomingMessage {
    declare private wantsUpgrade: boolean | null;

    get upgrade(): boolean {
      if (!this.wantsUpgrade || !isAllowed(this)) return false;
      const { _httpMessage: reply } = this.socket as { _httpMessage?: ServerResponse | null };
      return !reply || reply.req === this;
    }

    set upgrade(wanted: boolean | null) {
      this.wantsUpgrade = wanted;
    }
  };
}

/** Node waits for a terminal to take its output, so one that is paused would stop the process. */
export function stopWaitingForTerminal(): void {
  const { _handle } = process.stdout as { _handle?: { setBlocking(isBlocking: boolean): void } };
  _handle?.setBlocking(false);
}
