// From bytes to the rows that may hold moves: without colours, reasoning, or the report of a crash.
import { CrashReport } from '../feedback/crash-report.js';
import { JsonString } from './cut/json-string.js';
import { Rows } from './cut/rows.js';
import type { Records } from './records.js';
import type { Refusal } from './refusal.js';

const HEAD_LENGTH = 2 ** 15;

/** `{"choices": [{"message": …` or `[{"role": "user", …` */
const CHAT_KEY =
  /["'](?:role["']: ?["'](?:assistant|user|model|system)|type["']: ?["'](?:text|output_text|message|thinking)["']|(?:choices|content|parts)["']: ?\[\s{0,99}\{)/;

// oxlint-disable-next-line no-control-regex
const TERMINAL_CODE = /\x1b\[[\d;?]{0,32}[a-z]/gi; // ESC[31m

export class Body {
  readonly crash = new CrashReport();
  hasReasoning = false;
  linesSetAside = 0;

  readonly #decoder = new TextDecoder();
  readonly #string = new JsonString();
  readonly #rows: Rows;
  readonly #reader: Pick<Records, 'addRow' | 'flush'>;
  #isReasoning = false;
  #head = '';

  /** @param forget Called at a `</think>` that nothing opened: all before it was reasoning. */
  constructor(reader: Pick<Records, 'addRow' | 'flush'>, forget: () => void) {
    this.#reader = reader;
    this.#rows = new Rows((row, end) => {
      const isTag = end !== undefined && end.length >= '<think>'.length;
      // Spaces take the place of what is set aside, so that the moves after it keep their columns.
      this.#addRow(isTag ? row + ' '.repeat(end.length) : row, end !== undefined);
      if (!isTag) return;
      reader.flush();
      if (end[1] === '/' && !this.#isReasoning) forget();
      this.#isReasoning = end[1] !== '/';
      this.hasReasoning = true;
    });
  }

  get textIfShort(): string | undefined {
    return this.#head.length < HEAD_LENGTH ? this.#head : undefined;
  }

  write(piece: string | Uint8Array): void {
    const text = typeof piece === 'string' ? piece : this.#decoder.decode(piece, { stream: true });
    this.#head += text.slice(0, HEAD_LENGTH - this.#head.length);
    this.#cut(text, false);
  }

  /** Says why the body is no text to grade, if it is none. */
  end(): Refusal | undefined {
    this.#cut(this.#decoder.decode(), true);
    this.#rows.end();
    this.#reader.flush();
    const isChat = /^\s*[[{]/.test(this.#head) && CHAT_KEY.test(this.#head);
    const detail = isChat
      ? "From line 1, this is a saved reply of a chat API. Give the text of the model's answer."
      : 'From line 1, the body is one JSON string, but it does not go on as one. Give the text itself.';
    return isChat || this.#string.isBroken ? { line: 1, detail, movesBefore: 0 } : undefined;
  }

  #cut(piece: string, isLast: boolean): void {
    const text = this.#string.unwrap(piece, isLast);
    this.crash.expect(text);
    this.#rows.write(text);
  }

  #addRow(row: string, isWhole: boolean): void {
    const { line } = this.#rows;
    const plain = row.includes('\x1b') ? row.replace(TERMINAL_CODE, '') : row;
    const rest = this.#isReasoning ? ' '.repeat(row.length) : this.crash.strip(plain, line);
    if (rest !== plain && isWhole && rest.trim() === '' && plain.trim() !== '')
      this.linesSetAside++;
    this.#reader.addRow(rest, line, isWhole);
  }
}
