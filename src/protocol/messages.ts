// The schemas of the stream's commands and messages.
import { z } from 'zod';
import { digits, mustBe, rate } from './fields.js';
import { problemSchema } from './problems.js';
import { explanation, move, snapshot } from './replies.js';

const idError = mustBe('a string or a number');
const exactNumber = z.number().refine((id) => Math.abs(id) <= Number.MAX_SAFE_INTEGER, idError);

export const commandId = z
  .union([z.string(), exactNumber], idError)
  .meta({ title: 'CommandId' })
  .optional()
  .describe("A command's id comes back on its `state` or `error`.");

const offsetError = mustBe('a decimal string, or a whole number from 0 to 2^53-1');
const offset = z
  .union([digits, z.int({ ...offsetError, abort: true }).min(0, offsetError)], offsetError)
  .meta({ title: 'CommandOffset' })
  .transform(BigInt);

const command = z.object({ id: commandId });

export const COMMANDS = {
  pause: command.extend({ type: z.literal('pause') }).describe('No move follows its `state`.'),
  resume: command.extend({ type: z.literal('resume') }).describe('Plays on.'),
  step: command
    .extend({ type: z.literal('step') })
    .describe('Pauses, then sends one move as soon as the window allows.'),
  seek: command
    .extend({ type: z.literal('seek'), offset })
    .describe('Jumps, stays paused or playing, and empties the window.'),
  restart: command.extend({ type: z.literal('restart') }).describe('Seeks to 0.'),
  rate: command.extend({ type: z.literal('rate'), rate }).describe('Takes effect at once.'),
  ack: command
    .extend({ type: z.literal('ack'), offset })
    .describe('Every move before `offset` is carried out. Never answered.'),
};

export const SERVER_MESSAGES = {
  state: z
    .object({
      type: z.literal('state'),
      ...snapshot.shape,
      rate,
      paused: z.boolean(),
      startAt: z
        .string()
        .meta({ format: 'date-time' })
        .optional()
        .describe('While the stream keeps to it. Each command but `resume` and `ack` leaves it.'),
      id: commandId,
    })
    .describe(
      'Sent first, in answer to each command but `ack`, and to a viewer that is over a second behind its `startAt`.',
    ),
  moves: z
    .object({
      type: z.literal('moves'),
      offset: digits.describe('The offset of the first move.'),
      moves: z.array(move).min(1),
      explanation: explanation.optional(),
    })
    .describe('From each `state` on, these join with no gap or repeat.'),
  done: z
    .object({ type: z.literal('done'), offset: digits })
    .describe('The stream is at the end. It stays open for `seek` and `restart`.'),
  heartbeat: z.object({ type: z.literal('heartbeat') }).describe('Sent after 15 s of silence.'),
  error: z
    .object({
      type: z.literal('error'),
      ...problemSchema.omit({ type: true }).shape,
      id: commandId,
    })
    .describe('A bad command, or the reason for the close that follows.'),
};

type CommandSchema = (typeof COMMANDS)[keyof typeof COMMANDS];

export type Command = z.output<CommandSchema>;
export type CommandInput = z.input<CommandSchema>;
export type CommandId = z.infer<typeof commandId>;
export type ServerMessage = z.infer<(typeof SERVER_MESSAGES)[keyof typeof SERVER_MESSAGES]>;
