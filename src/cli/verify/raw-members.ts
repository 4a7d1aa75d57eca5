import { createScanner } from 'jsonc-parser';
import { RawJson } from '../../protocol/json.js';

/**
 * Returns the source text of these members of a valid JSON object, without whitespace. Parsing
 * would round an id such as 12345678901234567890.
 */
export function rawMembers(json: string, keys: readonly string[]): Map<string, RawJson> {
  const members = new Map<string, RawJson>();
  if (keys.length === 0) return members;
  let depth = 0;
  let key: string | undefined;
  let value = '';
  for (const token of tokensOf(json)) {
    if (token === '}' || token === ']') depth--;

    if (depth === 0 || (depth === 1 && token === ',')) {
      if (key !== undefined && value) members.set(key, new RawJson(value.slice(':'.length)));
      key = undefined;
      value = '';
    } else if (key === undefined) {
      key = JSON.parse(token) as string;
    } else if (keys.includes(key)) {
      value += token;
    }

    if (token === '{' || token === '[') depth++;
  }
  return members;
}

function* tokensOf(json: string): Generator<string> {
  const scanner = createScanner(json, true);
  while (scanner.getPosition() < json.length) {
    scanner.scan();
    yield json.slice(scanner.getTokenOffset(), scanner.getPosition());
  }
}
