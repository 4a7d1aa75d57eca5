// Between the client's values and the wire's: options become a query, decimal strings bigints.
import { exact, type Count } from '../puzzle/count.js';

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
  url.search = new URLSearchParams(toQuery(parameters)).toString();
  return url;
}

export function toQuery(parameters: object): Record<string, string> {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, encode(name, value)]));
}

function encode(name: string, value: unknown): string {
  if (name === 'offset' || name === 'distance') {
    return String(exact(name, value as Count));
  }
  if (value instanceof Date) return String(value.getTime());
  if (name === 'pegNames' && Array.isArray(value)) return value.join();
  return typeof value === 'object'
    ? JSON.stringify(value)
    : String(value as string | number | boolean);
}
