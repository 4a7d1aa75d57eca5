// Error messages that mention options. The options are kept apart from the text, so that the API
// can show `firstPeg=0`, the commands `--first-peg 0`, and the page a field's label.

export interface Option {
  readonly name: string;
  readonly value?: string | number | boolean;
}

export type Message = string | readonly (string | Option)[];

export type OptionFormat = (option: Option) => string;

export function option(name: string, value?: Option['value']): Option {
  return { name, value };
}

/** A template tag that builds a message. Its values may be options, numbers or other messages. */
export function worded(
  words: TemplateStringsArray,
  ...parts: (Message | Option | number | bigint)[]
): Message {
  return words.flatMap((text, at) => {
    const part = parts[at] ?? '';
    return typeof part === 'object' ? [text, part].flat() : [text, String(part)];
  });
}

/** Writes an option as a query parameter: `firstPeg=0`. */
const asParameter: OptionFormat = ({ name, value }) =>
  value === undefined ? name : `${name}=${isPlain(value) ? value : JSON.stringify(value)}`;

function isPlain(value: string | number | boolean): boolean {
  return /^[\p{L}\p{N}_,.-]+$/u.test(String(value));
}

/**
 * Quotes a value for a shell. A suggested value comes from the graded text, and must be safe to
 * paste.
 */
function shellWord(value: string | number | boolean): string {
  const text = String(value);
  if (isPlain(value)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}

export function renderMessage(message: Message, formatOption = asParameter): string {
  if (typeof message === 'string') return message;
  return message.map((part) => (typeof part === 'string' ? part : formatOption(part))).join('');
}

/** Renders a message with its options as command-line flags: `--first-peg 0`. */
export function inFlags(message: Message): string {
  return renderMessage(message, ({ name, value = true }) => {
    const flag = `--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`;
    return value === true ? flag : `${flag} ${shellWord(value)}`;
  });
}

/**
 * An error that keeps its structured message in `wording`. Its plain `message` shows the options as
 * query parameters.
 */
export class WordedError extends Error {
  constructor(readonly wording: Message) {
    super(renderMessage(wording));
  }
}
