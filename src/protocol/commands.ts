import { quote } from '../puzzle/wording.js';
import { parseJsonObject } from './json.js';
import { commandId, COMMANDS, type Command, type CommandId } from './messages.js';
import { fieldErrors } from './parse.js';
import { invalidRequest, type Problem } from './problems.js';

interface BadCommand {
  readonly type: 'bad';
  readonly problem: Problem;
  readonly id: CommandId;
}

const TYPES = Object.keys(COMMANDS) as Command['type'][];

export function parseCommand(text: string): Command | BadCommand {
  const input = parseJsonObject(text);
  if (!input) return bad('message', 'A command is a JSON object, such as {"type":"pause"}.');

  const id = commandId.safeParse(input.id).data;
  const type = TYPES.find((known) => known === input.type);
  if (!type) {
    return bad(
      'type',
      `type must be one of ${TYPES.join(', ')}; got ${quote(input.type ?? null)}.`,
      id,
    );
  }

  const result = COMMANDS[type].safeParse(input);
  if (result.success) return result.data;
  return { type: 'bad', problem: invalidRequest(fieldErrors(COMMANDS[type], result.error)), id };
}

function bad(field: string, detail: string, id?: CommandId): BadCommand {
  return { type: 'bad', problem: invalidRequest([{ field, detail }]), id };
}
