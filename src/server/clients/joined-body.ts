import { IncomingMessage } from 'node:http';

/** A buffer's own objects take a few hundred bytes, however short it is. */
const TINY_BYTES = 1024;
const MOST_JOINED = 1024;

/**
 * A request whose tiny chunks are joined as they arrive. Node makes a buffer of each, so a body
 * that is sent a move at a time would otherwise hold many times its length while it waits:
 * without this, 200 such uploads take over 1 GiB.
 */
export class JoinedBodyRequest extends IncomingMessage {
  #tiny: Buffer[] = [];

  override push(chunk: Buffer | null): boolean {
    if (!chunk || chunk.length >= TINY_BYTES || this.#tiny.length === MOST_JOINED) {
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
