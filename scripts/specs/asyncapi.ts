import type { z } from 'zod';
import {
  COMMANDS,
  SERVER_MESSAGES,
  type CommandInput,
  type ServerMessage,
} from '../../src/protocol/messages.js';
import { ROUTES } from '../../src/protocol/routes.js';
import { VERSION } from '../../src/server/package.js';
import { Schemas } from './json-schema.js';

const DESCRIPTION = `Moves, live, as JSON text messages. The server remembers nothing: to resume, connect \
again with \`offset\` set to the number of moves carried out. Ignore fields and message types that you do not know.

With \`startAt\`, every viewer of a URL gets the same move at the same time. The stream waits for that instant, \
or opens at the next move that is due. To rejoin, connect to the same URL again.

\`GET /v1/events\` sends the same messages as server-sent events, and takes no commands.

A refusal comes after the upgrade, as an \`error\` and then a close.

| Close | Why | Reconnect |
| --- | --- | --- |
| 1008 | A bad URL or origin | no |
| 1002, 1007 | A malformed frame; text that is not UTF-8 | no |
| 1003, 1009 | A binary message; one over 4 KiB | no |
| 1001 | Shutting down | yes |
| 1011 | The service failed | yes, with back-off |
| 1013 | A stream, rate or command limit | yes, with back-off |`;

const EXAMPLES: (ServerMessage | CommandInput)[] = [
  {
    type: 'state',
    puzzle: { disks: 2, from: 'AA', to: 'CC' },
    totalMoves: '3',
    offset: '0',
    position: 'AA',
    stacks: { A: [2, 1], B: [], C: [] },
    rate: 1,
    paused: false,
  },
  { type: 'moves', offset: '0', moves: [{ disk: 1, from: 'A', to: 'B' }] },
  { type: 'done', offset: '3' },
  { type: 'heartbeat' },
  {
    type: 'error',
    title: 'Offset out of range',
    status: 422,
    code: 'offset-out-of-range',
    detail: 'This solution has 3 moves, so offset must be from 0 to 3.',
    id: 7,
  },
  { type: 'pause' },
  { type: 'resume' },
  { type: 'step' },
  { type: 'seek', offset: '2', id: 7 },
  { type: 'restart' },
  { type: 'rate', rate: 'max' },
  { type: 'ack', offset: '1' },
];

export function asyncApi(): object {
  const schemas = new Schemas();
  const properties = Object.fromEntries(
    schemas
      .parametersOf(ROUTES.stream.query)
      .map(({ name, description, schema }) => [name, { description, ...schema }]),
  );
  const messages = {
    ...messagesOf(schemas, SERVER_MESSAGES, 'Message'),
    ...messagesOf(schemas, COMMANDS, 'Command'),
  };
  return {
    asyncapi: '3.0.0',
    info: { title: 'hanoi-service stream', version: VERSION, description: DESCRIPTION },
    defaultContentType: 'application/json',
    servers: { service: { host: 'localhost:3000', protocol: 'ws' } },
    channels: {
      stream: {
        address: ROUTES.stream.path,
        bindings: { ws: { method: 'GET', query: { type: 'object', properties } } },
        messages,
      },
    },
    operations: {
      sendMessages: operation('send', SERVER_MESSAGES),
      receiveCommands: operation('receive', COMMANDS),
    },
    components: { schemas: schemas.components },
  };
}

/** Each is named by its type and a suffix, as `StateMessage` and `PauseCommand` are. */
function messagesOf(schemas: Schemas, byType: Record<string, z.ZodType>, suffix: string): object {
  return Object.fromEntries(
    Object.entries(byType).map(([type, schema]) => {
      const name = type.charAt(0).toUpperCase() + type.slice(1) + suffix;
      const { description, ...payload } = schemas.add(name, schema);
      const examples = EXAMPLES.filter((example) => example.type === type).map((example) => ({
        payload: example,
      }));
      return [type, { name, summary: description, payload, examples }];
    }),
  );
}

function operation(action: 'send' | 'receive', schemas: object): object {
  const messages = Object.keys(schemas).map((name) => ({
    $ref: `#/channels/stream/messages/${name}`,
  }));
  return { action, channel: { $ref: '#/channels/stream' }, messages };
}
