import type { z } from 'zod';
import type { ProblemCode } from '../../src/protocol/problems.js';
import * as queries from '../../src/protocol/queries.js';
import * as replies from '../../src/protocol/replies.js';

export interface Operation {
  readonly id: string;
  readonly path: string;
  readonly summary: string;
  readonly query: z.ZodObject;
  readonly reply: z.ZodType;
  /** Beyond those that every route can answer. */
  readonly problems?: ProblemCode[];
  /** The query of a request that succeeds. */
  readonly example: Record<string, string | number>;
  /** That request's body, which makes it a POST. */
  readonly body?: string;
}

export const OPERATIONS: Operation[] = [
  {
    id: 'getSummary',
    path: '/v1/summary',
    summary: 'The length of the shortest solution',
    query: queries.puzzleQuery,
    reply: replies.summaryReply,
    example: { disks: 32 },
  },
  {
    id: 'getSolution',
    path: '/v1/solution',
    summary: 'The whole list of moves, streamed',
    query: queries.solutionQuery,
    reply: replies.solutionReply,
    problems: ['solution-too-long'],
    example: { disks: 2 },
  },
  {
    id: 'getMoves',
    path: '/v1/moves',
    summary: 'A page of moves, at any offset',
    query: queries.pageQuery,
    reply: replies.pageReply,
    problems: ['offset-out-of-range'],
    example: { disks: 8, offset: '45', limit: 2 },
  },
  {
    id: 'getPosition',
    path: '/v1/position',
    summary: 'The position at an offset, and the next move',
    query: queries.positionQuery,
    reply: replies.positionReply,
    problems: ['offset-out-of-range'],
    example: { disks: 8, offset: '45' },
  },
  {
    id: 'getExplanation',
    path: '/v1/explain',
    summary: "The algorithm's working state just before a move",
    query: queries.positionQuery,
    reply: replies.explainReply,
    problems: ['offset-out-of-range'],
    example: { disks: 3, offset: '4', algorithm: 'recursive' },
  },
  {
    id: 'getHint',
    path: '/v1/hint',
    summary: "The best move from a player's position",
    query: queries.hintQuery,
    reply: replies.hintReply,
    example: { position: 'ABC' },
  },
  {
    id: 'getRandom',
    path: '/v1/random',
    summary: 'A puzzle with a pseudo-random start',
    query: queries.randomQuery,
    reply: replies.randomReply,
    example: { disks: 5, seed: 7 },
  },
  {
    id: 'verify',
    path: '/v1/verify',
    summary: 'Grade a list of moves',
    query: queries.verifyQuery,
    reply: replies.verifyReply,
    problems: ['unreadable-moves', 'too-large'],
    example: { disks: 2 },
    body: 'A->B\nA->C\nB->C\n',
  },
];
