/** Returns null unless the text is a JSON object. */
export function parseJsonObject(text: string): Record<string, unknown> | null {
  try {
    return text.trimStart().startsWith('{') ? (JSON.parse(text) as Record<string, unknown>) : null;
  } catch {
    return null;
  }
}

/** A value that is kept as JSON text, because parsing it would round its long numbers. */
export class RawJson {
  constructor(readonly text: string) {}
}

/** Like `JSON.stringify`, but a `RawJson` member is written as it is. */
export function stringifyObject(members: object): string {
  const texts = [];
  for (const [key, value] of Object.entries(members)) {
    if (value === undefined) continue;
    const text = value instanceof RawJson ? value.text : JSON.stringify(value);
    texts.push(`${JSON.stringify(key)}:${text}`);
  }
  return `{${texts.join()}}`;
}

/** Merges JSON objects that are given as text. */
export function joinObjects(...objects: string[]): string {
  const members = objects.map((json) => json.slice(1, -1)).filter(Boolean);
  return `{${members.join()}}`;
}
