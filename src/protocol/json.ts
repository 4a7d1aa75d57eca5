/** Null when the text is no JSON, or holds anything but an object. */
export function parseJsonObject(text: string): Record<string, unknown> | null {
  try {
    return text.trimStart().startsWith('{') ? (JSON.parse(text) as Record<string, unknown>) : null;
  } catch {
    return null;
  }
}
