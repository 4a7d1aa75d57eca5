import { fstatSync, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';

type Piece = string | Uint8Array;

/** Takes each piece only when standard output has room for it. */
export async function print(pieces: Iterable<Piece> | AsyncIterable<Piece>): Promise<void> {
  const { fd } = process.stdout;
  // To a file, `process.stdout` takes a short write for a whole one, as when the disk fills up.
  if (fstatSync(fd).isFile()) {
    for await (const piece of pieces) writeFileSync(fd, piece);
    return;
  }
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    // A reader such as `head` leaves when it has enough, and then no input is worth waiting for.
    if (code === 'EPIPE') process.exit();
  });
  await pipeline(pieces, inFewWrites, process.stdout);
}

/** Pieces that are ready at the same time go out in one system call. */
async function* inFewWrites(pieces: Iterable<Piece> | AsyncIterable<Piece>): AsyncGenerator<Piece> {
  for await (const piece of pieces) {
    // On a terminal, they must keep their order with standard error.
    if (!process.stdout.isTTY && process.stdout.writableCorked === 0) {
      process.stdout.cork();
      process.nextTick(() => process.stdout.uncork());
    }
    yield piece;
  }
}
