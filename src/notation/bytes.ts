/**
 * Copies bytes into their own allocation. A view, or a copy from Node's shared pool, would keep a
 * larger buffer in memory.
 */
export function copyOf(bytes: Buffer): Buffer {
  const copy = Buffer.allocUnsafeSlow(bytes.length);
  bytes.copy(copy);
  return copy;
}
