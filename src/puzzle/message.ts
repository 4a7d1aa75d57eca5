// A message keeps the options that it names apart from its words. So the route, the commands and
// the page can each spell them as their own users type them.

export interface Option {
  readonly name: string;
  readonly value?: string | number | boolean;
}

export type Message = string | readonly (string | Option)[];

export type Spelling = (option: Option) => string;

export function option(name: string, value?: Option['value']): Option {
  return { name, value };
}

/** A tag for a template in which options, numbers and other messages may stand. */
export function say(
  words: TemplateStringsArray,
  ...parts: (Message | Option | number | bigint)[]
): Message {
  return words.flatMap((text, at) => {
    const part = parts[at] ?? '';
    return typeof part === 'object' ? [text, part].flat() : [text, String(part)];
  });
}

/** As a query and the library have it: `firstPeg=0`. */
const asParameter: Spelling = ({ name, value }) =>
  value === undefined ? name : `${name}=${isPlain(value) ? value : JSON.stringify(value)}`;

function isPlain(value: string | number | boolean): boolean {
  return /^[\p{L}\p{N}_,.-]+$/u.test(String(value));
}

/** A suggested value is made of a user's text, and must stay text when it is pasted into a shell. */
function shellWord(value: string | number | boolean): string {
  const text = String(value);
  if (isPlain(value)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}

export function spell(message: Message, spelling = asParameter): string {
  if (typeof message === 'string') return message;
  return message.map((part) => (typeof part === 'string' ? part : spelling(part))).join('');
}

/** As the commands and their sheets have it: `--first-peg 0`. */
export function inFlags(message: Message): string {
  return spell(message, ({ name, value = true }) => {
    const flag = `--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`;
    return value === true ? flag : `${flag} ${shellWord(value)}`;
  });
}

/** An error whose `message` is its `wording`, with the options spelt as parameters. */
export class WordedError extends Error {
  constructor(readonly wording: Message) {
    super(spell(wording));
  }
}
