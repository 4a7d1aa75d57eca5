// Files that have a descriptor but no name, so that they vanish however this process ends.
import { randomUUID } from 'node:crypto';
import { fstatSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** @returns A descriptor for reading and writing, at the start of the file. */
export function openTemporaryFile(contents: string | Uint8Array = ''): number {
  const path = join(tmpdir(), `hanoi-run-${randomUUID()}`);
  writeFileSync(path, contents, { flag: 'wx', mode: 0o600 });
  const descriptor = openSync(path, 'r+');
  unlinkSync(path);
  return descriptor;
}

export function sizeOf(descriptor: number): number {
  return fstatSync(descriptor).size;
}

export function contentsOf(descriptor: number, maxBytes: number): Buffer<ArrayBuffer> {
  const contents = Buffer.alloc(Math.min(sizeOf(descriptor), maxBytes));
  return contents.subarray(0, readSync(descriptor, contents, { position: 0 }));
}
