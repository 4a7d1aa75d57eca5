import { Socket, type SocketConstructorOpts } from 'node:net';
import { Duplex } from 'node:stream';
import { copyOf } from '../../notation/bytes.js';

/** Every socket reads into this. Node's own reads take 64 KiB of new memory each. */
const READ_BUFFER = Buffer.allocUnsafeSlow(16 * 1024);

export interface SocketOwner {
  /** `isReady` or `heldBytes` may have changed. */
  onInput(): void;
  /** Hears every `destroy`, Node's own too, and must call `proceed`. */
  beforeDestroy(error: NodeJS.ErrnoException | undefined, proceed: () => void): void;
}

/**
 * A socket whose owner says when its input is parsed. Left alone, Node parses all that every socket
 * has sent before it does anything else, which can take seconds. One chunk is held here; the rest
 * waits in the kernel, and TCP slows its sender down.
 */
export class PacedSocket extends Socket {
  #owner: SocketOwner | undefined;
  /** Null is the end of the input. */
  #chunk: Buffer | null | undefined;
  #takenBytes = 0;
  #isAskingOwner = false;

  /** `handle` is Node's native side of the connection. */
  constructor(handle: object) {
    const callback = (length: number): boolean =>
      this.push(copyOf(READ_BUFFER.subarray(0, length)));
    const onread = { buffer: READ_BUFFER, callback };
    super({ handle, onread, allowHalfOpen: true, manualStart: true } as SocketConstructorOpts);
  }

  /** A chunk is freed only as a whole, so this does not fall slice by slice. */
  get heldBytes(): number {
    return this.#chunk?.length ?? 0;
  }

  /** Whether there is input, and its parser is not behind. */
  get isReady(): boolean {
    return this.#chunk !== undefined && this.readableFlowing === true && !this.destroyed;
  }

  /** Call this once the HTTP parser is listening. */
  start(owner: SocketOwner): void {
    this.#owner = owner;
    // Until someone listens for 'data', the HTTP parser reads from the kernel by itself.
    this.on('data', () => undefined).on('resume', () => owner.onInput());
    super._read(0);
  }

  /** Takes at most this many bytes of the input, as a view of its chunk. Null is its end. */
  takeSlice(mostBytes: number): Buffer | null {
    const slice = this.#chunk?.subarray(this.#takenBytes, (this.#takenBytes += mostBytes)) ?? null;
    if (this.#takenBytes >= this.heldBytes) {
      this.#chunk = undefined;
      this.#takenBytes = 0;
      if (slice) super._read(0);
    }
    return slice;
  }

  /** Hands what was taken to the parser. */
  parseSlice(slice: Buffer | null): void {
    super.push(slice);
  }

  /** Holds what was read. False tells Node to stop reading. */
  override push(chunk: Buffer | null): boolean {
    this.#chunk = chunk;
    this.#owner?.onInput();
    return false;
  }

  // With a read buffer, a socket's own versions of these would start and stop the reading.
  override _read(): void {}

  override read(size?: number): unknown {
    return Duplex.prototype.read.call(this, size);
  }

  override pause(): this {
    return Duplex.prototype.pause.call(this) as this;
  }

  override resume(): this {
    return Duplex.prototype.resume.call(this) as this;
  }

  override destroy(error?: Error): this {
    if (!this.#owner || this.#isAskingOwner) return super.destroy(error);
    this.#isAskingOwner = true;
    this.#owner.beforeDestroy(error, () => super.destroy(error));
    this.#isAskingOwner = false;
    return this;
  }
}
