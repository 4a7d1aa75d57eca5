// The router would parse a query before its client is known, and thousands of parameters take
// milliseconds. So it keeps the text, and a route parses that in its client's turn.
import { parse } from 'fast-querystring';
import type { FastifyRequest } from 'fastify';

export function keepQueryText(text: string): { text: string } {
  return { text };
}

/** A parameter that is repeated is an array. */
export function parametersOf({ query }: FastifyRequest): Record<string, unknown> {
  return parse((query as { text: string }).text);
}
