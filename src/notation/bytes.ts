/** In memory of its own. A view, or a copy in Node's pool, would keep a larger buffer alive unseen. */
export function copyOf(bytes: Buffer): Buffer {
  const copy = Buffer.allocUnsafeSlow(bytes.length);
  bytes.copy(copy);
  return copy;
}
