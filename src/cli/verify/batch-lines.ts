// Splits a batch file into lines of text.
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { Decoder } from '../../grading/input/decoder.js';

const NEWLINE = 0x0a;

export interface BatchLine {
  readonly text: string;
  /**
   * False if the line has bytes that are not UTF-8. Two different names could then decode to the
   * same text.
   */
  readonly isValid: boolean;
}

/**
 * Yields the lines that each piece of the input completes. It does not use `readline`, which from
 * Node 24 on also breaks at the U+2028 that a JSON string may hold.
 */
export async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<BatchLine[]> {
  let unended: Buffer[] = [];
  for await (const piece of asUtf8(input)) {
    const lines: BatchLine[] = [];
    let start = 0;
    for (let end; (end = piece.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      lines.push(lineOf([...unended, piece.subarray(start, end)]));
      unended = [];
    }
    unended.push(piece.subarray(start));
    yield lines;
  }
  yield [lineOf(unended)];
}

function lineOf(parts: Buffer[]): BatchLine {
  const bytes = parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  return { text: bytes.toString().trim(), isValid: isUtf8(bytes) };
}

/**
 * Converts UTF-16 to UTF-8. Other input is passed on unchanged, so that each line can be checked
 * for invalid bytes.
 */
async function* asUtf8(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const decoder = new Decoder();
  let isUtf16: boolean | undefined;
  for await (const piece of input) {
    isUtf16 ??= getBOMEncoding(piece)?.startsWith('utf-16') ?? false;
    yield isUtf16 ? Buffer.from(decoder.write(piece)) : piece;
  }
}
