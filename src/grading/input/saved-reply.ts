// Reads a saved reply of a chat API. The fields are those of OpenAI's, Anthropic's and Google's own
// SDK types. Google's Python SDK saves them in snake case.

/** A chat message, or what Gemini calls a content. */
interface Message {
  readonly role?: string;
}

type Item =
  Message | { readonly type: string } | { readonly text?: string } | { content?: Message };

/**
 * The shapes of reply that are accepted. Null is a message's `content` when the model gave no text.
 */
export type SavedReply =
  | { readonly choices: readonly object[] }
  | { readonly output: readonly object[] }
  | { readonly candidates?: readonly object[] }
  | { readonly messages: readonly Message[] }
  | Message
  | readonly Item[]
  | null;

/** One message of the model, without its reasoning. */
export interface Turn {
  readonly text: string;
  /** The arguments of each tool call, as JSON text. */
  readonly toolCalls: string[];
  /** Whether a token limit stopped the message. */
  readonly isCutOff: boolean;
}

type Fields = Record<string, unknown>;

const MODEL_ROLES: unknown[] = ['assistant', 'model'];
const ROLES = [...MODEL_ROLES, 'user', 'system', 'developer', 'tool'];
/** Gemini's parts have no type. */
const TEXT_TYPES: unknown[] = ['text', 'output_text', undefined];
const OTHER_PART_TYPES: unknown[] = ['refusal', 'reasoning', 'thinking', 'redacted_thinking'];
const TOKEN_LIMITS: unknown[] = [
  'length',
  'max_tokens',
  'MAX_TOKENS',
  'max_output_tokens',
  'model_context_window_exceeded',
];
const UNFINISHED_STATES: unknown[] = [
  'failed',
  'error',
  'queued',
  'in_progress',
  'cancelled',
  'abort',
  'pause_turn',
  'MALFORMED_FUNCTION_CALL',
];

const EMPTY_TURN: Turn = { text: '', toolCalls: [], isCutOff: false };

/** Why the request gave no answer, if it failed, was cancelled or is still pending. */
export function failureOf(reply: unknown): unknown {
  const fields = fieldsOf(reply);
  const choice = fieldsOf(listOf(fields.choices ?? fields.candidates ?? reply).at(0));
  const error = fields.error || choice.error;
  if (error) return fieldsOf(error).message ?? error;
  return [fields, choice].flatMap(statesOf).find((state) => UNFINISHED_STATES.includes(state));
}

/**
 * The model's messages, in order. Returns undefined if this is not a chat reply, or has no message
 * from the model.
 */
export function turnsIn(reply: unknown): Turn[] | undefined {
  if (reply === null) return [EMPTY_TURN];
  if (Array.isArray(reply)) return turnsInList(reply.map(fieldsOf));
  const fields = fieldsOf(reply);
  const { choices, output, candidates, messages } = fields;
  if (isByModel(fields)) return turnsInMessages([fields]);
  if (Array.isArray(messages)) return turnsInMessages(messages.map(fieldsOf));
  // A model that spent all its tokens on reasoning leaves no message.
  if (Array.isArray(output)) {
    return stoppedAs(fields, turnsInMessages(output.map(fieldsOf)) ?? [EMPTY_TURN]);
  }

  const [first] = listOf(choices ?? candidates).map(fieldsOf);
  if (!first) return undefined;
  const message = choices ? fieldsOf(first.message) : { ...fieldsOf(first.content), role: 'model' };
  return stoppedAs(first, turnsInMessages([message]));
}

/** Whether the list is a conversation, and not a list of moves. */
export function isConversation(list: unknown[]): boolean {
  return list.some((item) => ROLES.includes(fieldsOf(item).role));
}

function turnsInList(items: Fields[]): Turn[] | undefined {
  if (isConversation(items)) return turnsInMessages(items);
  const isCandidate =
    isByModel(fieldsOf(items[0]?.content)) || items[0]?.finishReason !== undefined;
  if (isCandidate) return turnsIn({ candidates: items });
  const areParts = items.some(isTypedPart) || (items.length > 0 && items.every(hasOnlyText));
  return areParts ? turnsInMessages([{ role: 'model', parts: items }]) : undefined;
}

function isTypedPart(part: Fields): boolean {
  const isText = part.type !== undefined && TEXT_TYPES.includes(part.type);
  return (
    isText ||
    OTHER_PART_TYPES.includes(part.type) ||
    part.thought === true ||
    toolCallsOf(part).length > 0
  );
}

/**
 * Whether this is a Gemini part such as `{"text": "…"}`. An object with other keys beside `text`
 * may be a move.
 */
function hasOnlyText(part: Fields): boolean {
  const keys = Object.keys(part).filter((key) => part[key] !== null && !key.startsWith('thought'));
  return keys.join() === 'text';
}

/** In OpenAI's `output`, a tool call is an item of its own. A `commentary` message is reasoning. */
function turnsInMessages(messages: Fields[]): Turn[] | undefined {
  const turns: Turn[] = [];
  for (const message of messages) {
    if (isByModel(message)) {
      const turn = message.phase === 'commentary' ? EMPTY_TURN : turnOf(message);
      if (!turn) return undefined;
      if (turn !== EMPTY_TURN || turns.length === 0) turns.push(turn);
    } else if (message.role === undefined && toolCallsOf(message).length > 0) {
      turns.push({ ...EMPTY_TURN, toolCalls: toolCallsOf(message) });
    }
  }
  return turns.length > 0 ? turns : undefined;
}

function turnOf(message: Fields): Turn | undefined {
  const content = message.content ?? message.parts ?? '';
  if (typeof content !== 'string' && !Array.isArray(content)) return undefined;
  const parts = typeof content === 'string' ? [{ text: content }] : content.map(fieldsOf);
  return {
    text: parts.map(answerTextOf).join(''),
    toolCalls: [...parts, message].flatMap(toolCallsOf),
    isCutOff: message.status === 'incomplete' || isAtTokenLimit(message),
  };
}

function answerTextOf({ type, thought, text }: Fields): string {
  return TEXT_TYPES.includes(type) && !thought && typeof text === 'string' ? text : '';
}

function toolCallsOf(fields: Fields): string[] {
  const isCall = ['function_call', 'custom_tool_call', 'tool_use'].includes(fields.type as string);
  const calls = [
    ...listOf(fields.tool_calls).map((call) => fieldsOf(call).function ?? fieldsOf(call).custom),
    fields.function_call ?? fields.functionCall,
    isCall && fields,
  ];
  return calls.filter(Boolean).map((call) => {
    const { arguments: text, args, input } = fieldsOf(call);
    const values = text ?? args ?? input ?? {};
    return typeof values === 'string' ? values : JSON.stringify(values);
  });
}

/**
 * Copies the reason for stopping onto the turns. OpenAI and Gemini store it outside the message, in
 * `holder`.
 */
function stoppedAs(holder: Fields, turns: Turn[] | undefined): Turn[] | undefined {
  return turns?.map((turn) => ({ ...turn, isCutOff: isAtTokenLimit(holder) }));
}

function isAtTokenLimit(fields: Fields): boolean {
  return statesOf(fields).some((state) => TOKEN_LIMITS.includes(state));
}

function statesOf(fields: Fields): unknown[] {
  const { status, finish_reason, finishReason, stop_reason, incomplete_details } = fields;
  return [status, finish_reason, finishReason, stop_reason, fieldsOf(incomplete_details).reason];
}

function isByModel({ role }: Fields): boolean {
  return MODEL_ROLES.includes(role);
}

function fieldsOf(value: unknown): Fields {
  return Object(value) as Fields;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
