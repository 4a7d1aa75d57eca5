// Builds a gzip stream from pieces that were each compressed once. Data that is deflated alone and
// ends with a sync flush can be concatenated, so a reply needs only a header, the cached pieces and
// a checksum.
import { constants, crc32, deflateRawSync } from 'node:zlib';
import type { Part } from '../solver/call-tree.js';
import { copyOf } from './bytes.js';
import { crcFactor, joinCrcs } from './crc.js';
import type { FormatName } from './formats.js';
import type { Coder } from './list-writer.js';
import { encodePiece, type Encoded, type PieceForm } from './piece-cache.js';

/** The magic number, the deflate method, no flags or date, and an unknown system. */
const HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255]);
const EMPTY_LAST_BLOCK = [3, 0];
const STORED_HEADER_BYTES = 5;

/**
 * The compression level for cached pieces. Higher levels save a fifth, but take up to six times as
 * long.
 */
const PIECE_LEVEL = 6;
/** The compression level for text that is not cached. Short text is stored uncompressed. */
const TEXT_LEVEL = 1;
const MIN_DEFLATED_TEXT = 512;

const MOVES_PER_BYTE = 4;
const MAX_BATCH_MOVES = 2 ** 18;

interface Deflated extends Encoded {
  /** The length, the CRC and the `crcFactor` of the uncompressed text. */
  readonly length: number;
  readonly crc: number;
  readonly factor: number;
}

const DEFLATED: PieceForm<Deflated> = {
  encode(text: Buffer): Deflated {
    const { length } = text;
    const bytes = copyOf(deflate(text, PIECE_LEVEL));
    return { bytes, length, crc: crc32(text), factor: crcFactor(length) };
  },
};

/** Writes one gzip member, because not every client reads a second. */
export class GzipCoder implements Coder {
  readonly opening = HEADER;
  #crc = 0;
  #length = 0;

  movesIn(bytes: number): number {
    return Math.min(bytes * MOVES_PER_BYTE, MAX_BATCH_MOVES);
  }

  text(text: Buffer): Buffer {
    // Node's `crc32` returns 0 for some empty buffers, which would lose the checksum so far.
    if (text.length === 0) return text;
    this.#crc = crc32(text, this.#crc);
    this.#length += text.length;
    return text.length < MIN_DEFLATED_TEXT ? store(text) : deflate(text, TEXT_LEVEL);
  }

  piece(piece: Part, format: FormatName): Buffer {
    const { bytes, length, crc, factor } = encodePiece(piece, format, DEFLATED);
    this.#crc = joinCrcs(this.#crc, crc, factor);
    this.#length += length;
    return bytes;
  }

  close(): Buffer {
    const bytes = Buffer.allocUnsafe(EMPTY_LAST_BLOCK.length + 8);
    bytes.set(EMPTY_LAST_BLOCK);
    const next = bytes.writeUInt32LE(this.#crc, EMPTY_LAST_BLOCK.length);
    bytes.writeUInt32LE(this.#length % 2 ** 32, next);
    return bytes;
  }
}

function deflate(text: Buffer, level: number): Buffer {
  return deflateRawSync(text, { level, finishFlush: constants.Z_SYNC_FLUSH });
}

/** A block that is not compressed: its type, its length, that length inverted, and the text. */
function store(text: Buffer): Buffer {
  const block = Buffer.allocUnsafe(STORED_HEADER_BYTES + text.length);
  block.writeUInt8(0, 0);
  block.writeUInt16LE(text.length, 1);
  block.writeUInt16LE(text.length ^ 0xff_ff, 3);
  block.set(text, STORED_HEADER_BYTES);
  return block;
}
