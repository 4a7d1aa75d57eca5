import type { FastifyInstance } from 'fastify';
import { FORMAT_NAMES, FORMATS } from '../../src/notation/formats.js';
import {
  PROBLEM_MEDIA_TYPE,
  PROBLEMS,
  problemSchema,
  type ProblemCode,
} from '../../src/protocol/problems.js';
import { PROBES, ROUTES, type Probe, type Route } from '../../src/protocol/routes.js';
import { toQuery } from '../../src/protocol/wire.js';
import { VERSION } from '../../src/server/package.js';
import { Schemas } from './json-schema.js';
import { problemExample } from './problem-examples.js';

const ASYNCAPI_LINK = '[/asyncapi.yaml](/asyncapi.yaml)';

const DESCRIPTION = `Shortest Tower of Hanoi solutions between any two positions, for 1 to 1,024 disks.

\`pegs\` and \`rules\` choose a variant: up to eight pegs, restricted moves, or both.

Pegs are lettered from A, and disk 1 is the smallest. A position is one peg letter per disk, largest first. \
Offsets and counts that can pass 2^53 are decimal strings. Ignore fields that you do not know.

The WebSocket at /v1/stream is described in ${ASYNCAPI_LINK}.`;

const STREAM_DESCRIPTION = `See ${ASYNCAPI_LINK}. Every problem but \`upgrade-required\` comes after the upgrade, as an \`error\` message and a close.`;

const EVENTS_DESCRIPTION = `Each event's \`data\` is one of the messages in ${ASYNCAPI_LINK}, and its \`id\` is the offset after it. The reply ends after \`done\`.`;

const LAST_EVENT_ID = {
  in: 'header',
  name: 'Last-Event-ID',
  description:
    'Replaces `offset`, unless there is a `startAt`. An `EventSource` sends it when it reconnects.',
  required: false,
  schema: { type: 'string', pattern: '^\\d+$' },
};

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

const LETTER_OR_NUMBER = { title: 'WrittenPeg', type: ['string', 'integer'] };
const WRITTEN_MOVE = {
  title: 'WrittenMove',
  anyOf: [
    {
      title: 'WrittenMoveObject',
      type: 'object',
      properties: { disk: { type: 'integer' }, from: LETTER_OR_NUMBER, to: LETTER_OR_NUMBER },
      required: ['from', 'to'],
    },
    { type: 'array', items: LETTER_OR_NUMBER, description: 'Such as `[1, 0, 2]` or `["A", "C"]`.' },
    { ...TEXT, description: 'Such as `A->C`.' },
  ],
};
/** Generated clients send every body as JSON: a list as it is, and text as one string. */
const JSON_MOVES = { anyOf: [{ type: 'array', items: WRITTEN_MOVE }, TEXT] };
const JSON_MOVES_EXAMPLE = [
  { from: 'A', to: 'B' },
  { from: 'A', to: 'C' },
  { from: 'B', to: 'C' },
];

export async function openApi(app: FastifyInstance): Promise<object> {
  const schemas = new Schemas();
  schemas.add('Problem', problemSchema);
  const paths: Record<string, object> = {};
  for (const route of Object.values<Route>(ROUTES)) {
    paths[route.path] = { [route.method.toLowerCase()]: await describe(app, schemas, route) };
  }
  for (const probe of Object.values(PROBES)) {
    // A probe stays at the root when the service has a base path.
    paths[probe.path] = { servers: [{ url: '/' }], get: describeProbe(schemas, probe) };
  }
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
    components: { schemas: schemas.components, examples },
  };
}

async function describe(app: FastifyInstance, schemas: Schemas, route: Route): Promise<object> {
  const { id, summary, query, example, problems = [] } = route;
  const parameters = schemas
    .parametersOf(query)
    .map((parameter) => ({ in: 'query', ...parameter, example: example[parameter.name] }));
  const { responses, headers = [], ...details } = await detailsOf(app, schemas, route);
  return {
    operationId: id,
    summary,
    tags: ['Puzzles'],
    parameters: [...parameters, ...headers],
    ...details,
    responses: { ...responses, ...problemResponses([...EVERY_ROUTE, ...problems]) },
  };
}

/** The parts of an operation that depend on its kind. */
interface Details {
  readonly description?: string;
  readonly headers?: object[];
  readonly requestBody?: object;
  /** Those that are no problem. */
  readonly responses: object;
}

async function detailsOf(app: FastifyInstance, schemas: Schemas, route: Route): Promise<Details> {
  if (route === ROUTES.events) return eventsDetails(await exampleReply(app, route));
  const { summary, query, reply, body } = route;
  if (!reply) {
    return {
      description: STREAM_DESCRIPTION,
      responses: { 101: { description: 'The WebSocket is open.' } },
    };
  }

  const json = {
    schema: schemas.add(reply.name, reply.schema),
    example: JSON.parse(await exampleReply(app, route)) as unknown,
  };
  const hasFormats = 'format' in query.shape;
  const content = { 'application/json': json, ...(hasFormats && (await textContent(app, route))) };
  if (body !== undefined) {
    const responses = { 200: { description: 'Any of the four verdicts.', content } };
    return { requestBody: movesBody(schemas, body), responses };
  }
  const headers = {
    ...CACHE_HEADERS,
    ...(hasFormats && LENGTH_HEADER),
    ...('limit' in query.shape && LINK_HEADER),
  };
  return {
    responses: {
      200: { description: `${summary}.`, headers, content },
      304: { description: 'Not modified.' },
    },
  };
}

function eventsDetails(example: string): Details {
  const content = { 'text/event-stream': { schema: TEXT, example } };
  return {
    description: EVENTS_DESCRIPTION,
    headers: [LAST_EVENT_ID],
    responses: {
      200: { description: 'The events, as they fall due.', content },
      204: { description: '`Last-Event-ID` is the end of the solution.' },
    },
  };
}

function movesBody(schemas: Schemas, example: string): object {
  return {
    description: 'Text, whatever its content type: JSON, NDJSON, CSV, sentences, arrows or pairs.',
    content: {
      'text/plain': { schema: TEXT, example },
      'application/json': {
        schema: schemas.add('WrittenMoves', JSON_MOVES),
        example: JSON_MOVES_EXAMPLE,
      },
    },
  };
}

/**
 * Each media type has its charset, as in the reply. Given a bare `application/x-ndjson`, Orval would
 * take the whole operation for a raw stream, and parse no JSON page either.
 */
async function textContent(app: FastifyInstance, route: Route): Promise<object> {
  const content: Record<string, object> = {};
  for (const format of FORMAT_NAMES.filter((name) => name !== 'json')) {
    const example = await exampleReply(app, { ...route, example: { ...route.example, format } });
    content[`${FORMATS[format].mediaType}; charset=utf-8`] = { schema: TEXT, example };
  }
  return content;
}

async function exampleReply(app: FastifyInstance, route: Route): Promise<string> {
  const { method, path, example, body } = route;
  return (await app.inject({ method, url: path, query: toQuery(example), body })).body;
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

function describeProbe(
  schemas: Schemas,
  { id, summary, reply, example, problems = [] }: Probe,
): object {
  const content = reply
    ? { 'application/json': { schema: schemas.add(reply.name, reply.schema), example } }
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
