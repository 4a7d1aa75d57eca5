import { fstatSync, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';

type Piece = string | Uint8Array;

/** Writes the pieces to standard output, with back-pressure. */
export async function print(pieces: Iterable<Piece> | AsyncIterable<Piece>): Promise<void> {
  const { fd } = process.stdout;
  // When it writes to a file, `process.stdout` ignores a partial write, so a full disk would go
  // unnoticed.
  if (fstatSync(fd).isFile()) {
    for await (const piece of pieces) writeFileSync(fd, piece);
    return;
  }
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    // A reader such as `head` closes the pipe when it has enough. Exit at once, without waiting for
    // more input.
    if (code === 'EPIPE') process.exit();
  });
  await pipeline(pieces, inFewWrites, process.stdout);
}

/** Pieces that are ready at the same time go out in one system call. */
async function* inFewWrites(pieces: Iterable<Piece> | AsyncIterable<Piece>): AsyncGenerator<Piece> {
  for await (const piece of pieces) {
    // A terminal is not buffered, so that this output stays in order with standard error.
    if (!process.stdout.isTTY && process.stdout.writableCorked === 0) {
      process.stdout.cork();
      process.nextTick(() => process.stdout.uncork());
    }
    yield piece;
  }
}
