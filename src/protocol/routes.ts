// The table of routes. The server and the specs are both built from it.
import type { z } from 'zod';
import type { ProblemCode } from './problems.js';
import * as queries from './queries.js';
import * as replies from './replies.js';

interface Reply {
  /** Its name in the specs, and so in generated clients. */
  readonly name: string;
  readonly schema: z.ZodType;
}

export interface Route<Query extends z.ZodObject = z.ZodObject> {
  readonly id: string;
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly summary: string;
  readonly query: Query;
  /** The schema of its JSON reply. The two streams have messages instead. */
  readonly reply?: Reply;
  /** The problems that it can answer with, besides those common to all routes. */
  readonly problems?: ProblemCode[];
  /** The query of a request that succeeds. */
  readonly example: Record<string, string | number>;
  /** That request's body. */
  readonly body?: string;
}

export const ROUTES = {
  summary: {
    id: 'getSummary',
    method: 'GET',
    path: '/v1/summary',
    summary: 'The length of the solution',
    query: queries.puzzleQuery,
    reply: { name: 'SummaryReply', schema: replies.summaryReply },
    example: { disks: 32 },
  },
  solution: {
    id: 'getSolution',
    method: 'GET',
    path: '/v1/solution',
    summary: 'The whole list of moves, streamed',
    query: queries.solutionQuery,
    reply: { name: 'SolutionReply', schema: replies.solutionReply },
    problems: ['solution-too-long'],
    example: { disks: 2 },
  },
  moves: {
    id: 'getMoves',
    method: 'GET',
    path: '/v1/moves',
    summary: 'A page of moves, at any offset',
    query: queries.pageQuery,
    reply: { name: 'PageReply', schema: replies.pageReply },
    problems: ['offset-out-of-range'],
    example: { disks: 8, offset: '45', limit: 2 },
  },
  position: {
    id: 'getPosition',
    method: 'GET',
    path: '/v1/position',
    summary: 'The position at an offset, and the next move',
    query: queries.positionQuery,
    reply: { name: 'PositionReply', schema: replies.positionReply },
    problems: ['offset-out-of-range'],
    example: { disks: 8, offset: '45' },
  },
  explain: {
    id: 'getExplanation',
    method: 'GET',
    path: '/v1/explain',
    summary: "The algorithm's working state just before a move",
    query: queries.positionQuery,
    reply: { name: 'ExplainReply', schema: replies.explainReply },
    problems: ['offset-out-of-range'],
    example: { disks: 3, offset: '4', algorithm: 'recursive' },
  },
  hint: {
    id: 'getHint',
    method: 'GET',
    path: '/v1/hint',
    summary: "The best move from a player's position",
    query: queries.hintQuery,
    reply: { name: 'HintReply', schema: replies.hintReply },
    example: { position: 'ABC' },
  },
  random: {
    id: 'getRandom',
    method: 'GET',
    path: '/v1/random',
    summary: 'A puzzle with a pseudo-random start',
    query: queries.randomQuery,
    reply: { name: 'RandomReply', schema: replies.randomReply },
    example: { disks: 5, seed: 7 },
  },
  verify: {
    id: 'verify',
    method: 'POST',
    path: '/v1/verify',
    summary: 'Grade a list of moves',
    query: queries.verifyQuery,
    reply: { name: 'VerifyReply', schema: replies.verifyReply },
    problems: ['unreadable-moves', 'too-large'],
    example: { disks: 2 },
    body: 'A->B\nA->C\nB->C\n',
  },
  stream: {
    id: 'openStream',
    method: 'GET',
    path: '/v1/stream',
    summary: 'Moves, live, over a WebSocket',
    query: queries.streamQuery,
    problems: ['forbidden-origin', 'offset-out-of-range', 'upgrade-required', 'overloaded'],
    example: { disks: 3 },
  },
  events: {
    id: 'getEvents',
    method: 'GET',
    path: '/v1/events',
    summary: 'Moves, live, as server-sent events',
    query: queries.eventsQuery,
    problems: ['offset-out-of-range'],
    example: { disks: 1 },
  },
} satisfies Record<string, Route>;

/** A GET route for operators. It ignores its query, and is never rate-limited. */
export interface Probe extends Pick<Route, 'id' | 'path' | 'summary' | 'problems'> {
  /** The shape of its JSON; absent for Prometheus's text. */
  readonly reply?: Reply;
  readonly example: object | string;
}

const HEALTH = {
  reply: { name: 'HealthReply', schema: replies.healthReply },
  example: { status: 'ok', version: '3.0.0' },
};

export const PROBES = {
  health: { id: 'getHealth', path: '/healthz', summary: 'The process is alive', ...HEALTH },
  readiness: {
    id: 'getReadiness',
    path: '/readyz',
    summary: 'The process takes new work',
    problems: ['overloaded'],
    ...HEALTH,
  },
  metrics: {
    id: 'getMetrics',
    path: '/metrics',
    summary: 'Metrics for Prometheus',
    example: 'hanoi_open_streams 0\n',
  },
} satisfies Record<string, Probe>;
