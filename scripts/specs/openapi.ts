import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { FORMAT_NAMES, FORMATS, type FormatName } from '../../src/notation/formats.js';
import { PROBLEM_MEDIA_TYPE, PROBLEMS, type ProblemCode } from '../../src/protocol/problems.js';
import { PROBES, ROUTES, type Probe, type Route } from '../../src/protocol/routes.js';
import { VERSION } from '../../src/server/package.js';
import { componentSchemas, parametersOf, toJsonSchema } from './json-schema.js';
import { problemExample } from './problem-examples.js';

const ASYNCAPI_LINK = '[/asyncapi.yaml](/asyncapi.yaml)';

const DESCRIPTION = `Shortest Tower of Hanoi solutions between any two positions, for 1 to 1,024 disks.

\`pegs\` and \`rules\` choose a variant: up to eight pegs, restricted moves, or both.

Pegs are lettered from A, and disk 1 is the smallest. A position is one peg letter per disk, largest first. \
Offsets and counts that can pass 2^53 are decimal strings. Ignore fields that you do not know.

The WebSocket at /v1/stream is described in ${ASYNCAPI_LINK}.`;

const STREAM_DESCRIPTION = `See ${ASYNCAPI_LINK}. Every problem but \`upgrade-required\` comes after the upgrade, as an \`error\` message and a close.`;

const CODES = Object.keys(PROBLEMS) as ProblemCode[];
const EVERY_ROUTE: ProblemCode[] = [
  'invalid-request',
  'not-found',
  'method-not-allowed',
  'algorithm-not-applicable',
  'puzzle-too-hard',
  'rate-limited',
  'internal',
  'overloaded',
];

const TEXT = { type: 'string' };
const CACHE_HEADERS = {
  ETag: { description: 'Weak. Send it back as If-None-Match.', schema: TEXT },
  'Cache-Control': {
    description: '`max-age=3600`; `no-store` for an unseeded draw.',
    schema: TEXT,
  },
};
const LENGTH_HEADER = {
  'Content-Length': {
    description: 'Given for a list of up to 67,108,864 moves that is not gzipped.',
    schema: { type: 'integer' },
  },
};
const LINK_HEADER = { Link: { description: 'The next page, as `rel="next"`.', schema: TEXT } };
const RETRY_HEADER = {
  'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } },
};

const LETTER_OR_NUMBER = { type: ['string', 'integer'] };
const WRITTEN_MOVE = {
  anyOf: [
    {
      type: 'object',
      properties: { disk: { type: 'integer' }, from: LETTER_OR_NUMBER, to: LETTER_OR_NUMBER },
      required: ['from', 'to'],
    },
    { type: 'array', items: LETTER_OR_NUMBER, description: 'Such as `[1, 0, 2]` or `["A", "C"]`.' },
    { ...TEXT, description: 'Such as `A->C`.' },
  ],
};
/** Generated clients send every body as JSON: a list as it is, and text as one string. */
const JSON_MOVES = {
  schema: { anyOf: [{ type: 'array', items: WRITTEN_MOVE }, TEXT] },
  example: [
    { from: 'A', to: 'B' },
    { from: 'A', to: 'C' },
    { from: 'B', to: 'C' },
  ],
};

export async function openApi(app: FastifyInstance): Promise<object> {
  const paths: Record<string, object> = {};
  for (const route of Object.values<Route>(ROUTES)) {
    paths[route.path] = { [route.method.toLowerCase()]: await describe(app, route) };
  }
  for (const probe of Object.values(PROBES)) paths[probe.path] = { get: describeProbe(probe) };
  const examples: Record<string, object> = {};
  for (const code of CODES) examples[code] = { value: await problemExample(app, code) };

  return {
    openapi: '3.1.0',
    info: { title: 'hanoi-service', version: VERSION, description: DESCRIPTION },
    servers: [{ url: '/' }],
    security: [],
    tags: [
      { name: 'Puzzles', description: 'Each route names a puzzle in its query.' },
      { name: 'Operating', description: 'Never rate-limited.' },
    ],
    paths,
    components: {
      schemas: componentSchemas(['Puzzle', 'Move', 'Stacks', 'Explanation', 'Problem']),
      examples,
    },
  };
}

async function describe(app: FastifyInstance, route: Route): Promise<object> {
  const { id, summary, query, reply, example, body, problems = [] } = route;
  const described = {
    operationId: id,
    summary,
    tags: ['Puzzles'],
    parameters: queryParameters(query, example),
  };
  const errors = problemResponses([...EVERY_ROUTE, ...problems]);
  if (!reply) {
    const responses = { 101: { description: 'The WebSocket is open.' }, ...errors };
    return { ...described, description: STREAM_DESCRIPTION, responses };
  }

  const content: Record<string, object> = {};
  for (const format of 'format' in query.shape ? FORMAT_NAMES : (['json'] as const)) {
    content[FORMATS[format].mediaType] = await exampleContent(app, route, reply, format);
  }
  if (body === undefined) {
    const headers = {
      ...CACHE_HEADERS,
      ...('format' in query.shape && LENGTH_HEADER),
      ...('limit' in query.shape && LINK_HEADER),
    };
    const responses = {
      200: { description: `${summary}.`, headers, content },
      304: { description: 'Not modified.' },
      ...errors,
    };
    return { ...described, responses };
  }
  const requestBody = {
    description:
      'UTF-8 text, whatever its content type: JSON, NDJSON, CSV, sentences, arrows or pairs.',
    content: {
      'text/plain': { schema: TEXT, example: body },
      'application/json': JSON_MOVES,
    },
  };
  return {
    ...described,
    requestBody,
    responses: { 200: { description: 'Any of the four verdicts.', content }, ...errors },
  };
}

async function exampleContent(
  app: FastifyInstance,
  { method, path, example, body }: Route,
  reply: z.ZodType,
  format: FormatName,
): Promise<object> {
  const parameters = Object.entries(format === 'json' ? example : { ...example, format });
  const query = Object.fromEntries(parameters.map(([name, value]) => [name, String(value)]));
  const response = await app.inject({
    method,
    url: path,
    query,
    body,
  });
  return format === 'json'
    ? { schema: toJsonSchema(reply), example: response.json<unknown>() }
    : { schema: TEXT, example: response.body };
}

function queryParameters(query: z.ZodObject, example: Route['example']): object[] {
  return parametersOf(query).map((parameter) => ({
    in: 'query',
    ...parameter,
    example: example[parameter.name],
  }));
}

function problemResponses(codes: ProblemCode[]): Record<number, object> {
  const responses: Record<number, object> = {};
  for (const { status } of codes.map((code) => PROBLEMS[code])) {
    const alike = [...new Set(codes)].filter((code) => PROBLEMS[code].status === status);
    const examples = Object.fromEntries(
      alike.map((code) => [code, { $ref: `#/components/examples/${code}` }]),
    );
    responses[status] = {
      description: alike.map((code) => `\`${code}\``).join(' or '),
      headers: status === 429 || status === 503 ? RETRY_HEADER : undefined,
      content: {
        [PROBLEM_MEDIA_TYPE]: { schema: { $ref: '#/components/schemas/Problem' }, examples },
      },
    };
  }
  return responses;
}

function describeProbe({ id, summary, reply, example, problems = [] }: Probe): object {
  const content = reply
    ? { 'application/json': { schema: toJsonSchema(reply), example } }
    : { 'text/plain': { schema: TEXT, example } };
  return {
    operationId: id,
    summary,
    tags: ['Operating'],
    responses: {
      200: { description: `${summary}.`, content },
      ...problemResponses(['method-not-allowed', ...problems]),
    },
  };
}
