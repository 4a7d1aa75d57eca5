import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

/** Decodes a file that arrives in pieces: as UTF-16 if a byte order mark says so, and otherwise as UTF-8. */
export class Decoder {
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  /** A first piece may be too short to hold a byte order mark. */
  #held: number[] = [];

  write(piece: Uint8Array): string {
    if (this.#decoder) return this.#decoder.decode(piece, { stream: true });
    const start = Uint8Array.of(...this.#held, ...piece.subarray(0, 2));
    if (start.length < 2) {
      this.#held = [...start];
      return '';
    }
    this.#decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
    return this.write(Uint8Array.from(this.#held)) + this.write(piece);
  }

  end(): string {
    return this.#decoder?.decode() ?? new TextDecoder().decode(Uint8Array.from(this.#held));
  }
}

export function decode(bytes: Uint8Array): string {
  const decoder = new Decoder();
  return decoder.write(bytes) + decoder.end();
}

/** Text has no zero bytes, while images, archives and office documents have many. */
export function isBinary(text: string): boolean {
  return text.includes('\0') || text.startsWith('%PDF-');
}

export const NOT_TEXT =
  'this is not a text file. It may be an image, an archive, a PDF or Word document, or UTF-16 with no byte order mark. No option reads it. Save the text itself as UTF-8.';
