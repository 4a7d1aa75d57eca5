import type { CommandInput, ServerMessage } from '../protocol/messages.js';
import { HttpError } from './error.js';
import type { Service } from './service.js';
import { Alarm } from './timer.js';

/** What a socket reports when it ends with no close frame. */
const ABNORMAL_CLOSURE = 1006;

/**
 * The browser's WebSocket, or that of `ws`, which can also be terminated and reports the status of
 * a refused handshake.
 */
type Socket = WebSocket & {
  terminate?: () => void;
  on?: (event: 'unexpected-response', listener: (request: unknown, reply: Refusal) => void) => void;
};

interface Refusal {
  readonly statusCode: number;
  readonly headers: { readonly 'retry-after'?: string };
}

/**
 * Returns a function that opens a socket. In Node it uses `ws`, because the built-in WebSocket
 * cannot be terminated, and a frozen service would keep the process alive.
 */
export async function loadWebSocket({ headers, login }: Service): Promise<(url: URL) => Socket> {
  const isNode = typeof process === 'object' && process.versions?.node !== undefined;
  // A browser's WebSocket takes no headers, but it does take a user and password in its URL.
  if (!isNode) return (url) => new WebSocket(Object.assign(new URL(url), login));
  const ws = await import('ws');
  return (url) => new ws.WebSocket(url, { headers }) as unknown as Socket;
}

/** One WebSocket, read as a queue of messages. It closes itself when the service falls silent. */
export class StreamSocket {
  /** Set once the socket has closed; messages may still be queued. */
  closeCode: number | undefined;
  /** Why the socket closed. */
  cause: Error | undefined;

  readonly #socket: Socket;
  readonly #timeoutMs: number;
  readonly #queue: { readonly text: string; readonly arrivedAt: number }[] = [];
  readonly #silence = new Alarm();
  #wake: (() => void) | undefined;

  constructor(socket: Socket, timeoutMs: number) {
    this.#socket = socket;
    this.#timeoutMs = timeoutMs;
    socket.onmessage = ({ data }: MessageEvent<string>): void => {
      if (this.closeCode !== undefined) return;
      this.#queue.push({ text: data, arrivedAt: performance.now() });
      this.#expectMessage();
      this.#wake?.();
    };
    socket.onclose = ({ code }): void => this.#end(code);
    // Not every WebSocket follows a failure to connect with a close event.
    socket.onerror = ({ error }: Event & { error?: Error }): void =>
      this.#end(ABNORMAL_CLOSURE, error);
    socket.on?.('unexpected-response', (_request, { statusCode, headers }) => {
      const message = `${socket.url} answered ${statusCode}, and opened no stream.`;
      this.close(new HttpError(message, statusCode, headers['retry-after']));
    });
    this.#expectMessage();
  }

  /** How long the oldest unread message has waited. */
  get lagMs(): number {
    const [oldest] = this.#queue;
    return oldest ? performance.now() - oldest.arrivedAt : 0;
  }

  /** The next message, or null when the socket has closed and all have been read. */
  async next(): Promise<ServerMessage | null> {
    while (this.#queue.length === 0 && this.closeCode === undefined) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    const text = this.#queue.shift()?.text;
    return text === undefined ? null : (JSON.parse(text) as ServerMessage);
  }

  /** Returns false if the socket is not open. */
  send(command: CommandInput): boolean {
    if (this.#socket.readyState !== this.#socket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    return true;
  }

  close(cause?: Error): void {
    this.#end(ABNORMAL_CLOSURE, cause);
    this.#socket.close();
    this.#socket.terminate?.();
  }

  #expectMessage(): void {
    const ms = this.#timeoutMs;
    this.#silence.set(ms, () => this.close(new Error(`The service was silent for ${ms} ms.`)));
  }

  #end(code: number, cause?: Error): void {
    this.closeCode ??= code;
    this.cause ??= cause ?? new Error(`The socket closed with code ${code}.`);
    this.#silence.clear();
    this.#wake?.();
  }
}
