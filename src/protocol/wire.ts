// Converts the client's options into a query, and a reply's decimal strings into bigints.
import { parseCount, type Count } from '../puzzle/count.js';

const BIG_FIELDS = [
  'offset',
  'nextOffset',
  'totalMoves',
  'remaining',
  'yearsAtOneMovePerSecond',
] as const;

type Big<Value> = Value extends string ? bigint : Value;

export type Decoded<Reply> = {
  [Field in keyof Reply]: Field extends (typeof BIG_FIELDS)[number]
    ? Big<Reply[Field]>
    : Reply[Field];
};

export function decode<Reply extends object>(reply: Reply): Decoded<Reply> {
  const decoded = { ...reply } as Record<string, unknown>;
  for (const field of BIG_FIELDS) {
    const value = decoded[field];
    if (typeof value === 'string') decoded[field] = BigInt(value);
  }
  return decoded as Decoded<Reply>;
}

export function routeUrl(base: URL, route: string, parameters: object): URL {
  const url = new URL(`v1/${route}`, base);
  url.search = queryString(toQuery(parameters));
  return url;
}

/** A list stands for a parameter that is repeated. */
export type Query = Record<string, string | string[]>;

export function toQuery(parameters: object): Query {
  const query: Query = {};
  for (const [name, value] of Object.entries(parameters)) {
    const isRepeated = name === 'pattern' && Array.isArray(value);
    if (value !== undefined) query[name] = isRepeated ? value.map(String) : encode(name, value);
  }
  return query;
}

export function queryString(query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value]),
  );
  return new URLSearchParams(pairs).toString();
}

function encode(name: string, value: unknown): string {
  if (name === 'offset' || name === 'distance') {
    return String(parseCount(name, value as Count));
  }
  if (value instanceof Date) return String(value.getTime());
  if ((name === 'pegNames' || name === 'diskNames') && Array.isArray(value)) return value.join();
  return typeof value === 'object'
    ? JSON.stringify(value)
    : String(value as string | number | boolean);
}
