// The answer within a reply of a chat API, as OpenAI, Anthropic and Gemini shape theirs.

/** A message, or Gemini's content. */
interface Turn {
  readonly role?: string;
}

type Item = Turn | { readonly type: string } | { readonly text?: string } | { content?: Turn };

/** Null is a message's `content` where the model gave no text. */
export type SavedReply =
  | { readonly choices: readonly object[] }
  | { readonly output: readonly object[] }
  | { readonly candidates?: readonly object[] }
  | { readonly messages: readonly Turn[] }
  | Turn
  | readonly Item[]
  | null;

const MODEL_ROLES: unknown[] = ['assistant', 'model'];
const ROLES = [...MODEL_ROLES, 'user', 'system', 'developer'];
/** Gemini's parts have no type. */
const TEXT_TYPES: unknown[] = ['text', 'output_text', undefined];
const PART_TYPES: unknown[] = [
  'text',
  'output_text',
  'refusal',
  'reasoning',
  'thinking',
  'redacted_thinking',
  'tool_use',
];

/** Empty where the model gave none. Undefined where this is no reply, as a failed call's error is not. */
export function answerIn(reply: unknown): string | undefined {
  if (reply === null) return '';
  if (Array.isArray(reply)) return answerInList(reply);
  const { error, choices, output, candidates, messages, role, content, parts } = fieldsOf(reply);
  if (error) return undefined;
  if (MODEL_ROLES.includes(role)) return textOf(content ?? parts);
  if (Array.isArray(messages)) return answerInList(messages);
  // A model that spent all its tokens on reasoning leaves no message.
  if (Array.isArray(output)) return answerInList(output) ?? '';
  if (Array.isArray(choices)) return answerIn(fieldsOf(choices[0]).message);
  if (!Array.isArray(candidates) || candidates.length === 0) return undefined;
  return textOf(fieldsOf(fieldsOf(candidates[0]).content).parts);
}

/** Whether the list is a conversation, as against a list of moves. */
export function isConversation(list: unknown[]): boolean {
  return list.some((item) => ROLES.includes(fieldsOf(item).role));
}

function answerInList(list: unknown[]): string | undefined {
  const items = list.map(fieldsOf);
  if (isConversation(items)) return answerIn(items.findLast(isByModel));
  if (isByModel(fieldsOf(items[0]?.content))) return answerIn({ candidates: items });
  // Gemini's `[{"text": "…"}]`. Several of them, or one with other values, are a list of moves.
  const keys = Object.keys(items[0] ?? {}).filter((key) => items[0]?.[key] !== null);
  const isOneText =
    items.length === 1 && keys.filter((key) => !key.startsWith('thought')).join() === 'text';
  const areParts = items.some(({ type, thought }) => PART_TYPES.includes(type) || thought === true);
  return areParts || isOneText ? textOf(items) : undefined;
}

function isByModel({ role }: Record<string, unknown>): boolean {
  return MODEL_ROLES.includes(role);
}

/** Parts are joined with nothing between them, as their makers' own libraries join them. */
function textOf(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  if (!Array.isArray(content)) return content ? undefined : '';
  return content
    .map(fieldsOf)
    .filter(({ type, thought }) => TEXT_TYPES.includes(type) && !thought)
    .map(({ text }) => (typeof text === 'string' ? text : ''))
    .join('');
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value) as Record<string, unknown>;
}
