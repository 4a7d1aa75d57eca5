// Decodes a text and splits it into rows. It removes terminal colours, a model's reasoning and
// crash reports.
import { CrashReport } from '../feedback/crash-report.js';
import { Decoder } from '../input/decoder.js';
import { JsonString } from './split/json-string.js';
import { Rows } from './split/rows.js';
import type { Records } from './records.js';
import type { Refusal } from './refusal.js';

/** This many characters are kept from the start of the text, to suggest options from. */
const SAMPLE_LENGTH = 2 ** 15;

/**
 * Together these detect a saved chat reply, such as `{"choices": [{"message": …` or Python's
 * `ChatCompletion(choices=[…`.
 */
const OPENS_OBJECT = /^\s*(?:[[{]|\w+\(\s*\w+=)/;
const CHAT_KEY =
  /\b(?:role(?:["']: ?|=)["'](?:assistant|user|model|system)|type(?:["']: ?|=)["'](?:text|output_text|message|thinking)["']|(?:choices|content|parts)["']: ?\[\s{0,99}\{)/;

const OPENS_REASONING = /^(?:[<[]think|<\|channel\|>(?:analysis|commentary))/i;
const CLOSES_REASONING = /^(?:[<[]\/think|<\|channel\|>final)/i;

// oxlint-disable-next-line no-control-regex
const TERMINAL_CODE = /\x1b\[[\d;?]{0,32}[a-z]/gi; // ESC[31m

export class Body {
  readonly crash = new CrashReport();
  hasReasoning = false;
  discardedLines = 0;
  /** The start of the text, unchanged. */
  head = '';
  /** The first rows of the text, without any reasoning. */
  sample: string[] = [];

  readonly #decoder = new Decoder();
  readonly #string = new JsonString();
  readonly #rows = new Rows((row, end) => this.#endRow(row, end));
  readonly #reader: Pick<Records, 'addRow' | 'flush'>;
  readonly #forget: () => void;
  #isReasoning = false;
  #sampleLength = 0;

  /**
   * @param forget Discards what was read so far. It is called at a `</think>` with no opening tag,
   * because all the text before that was reasoning.
   */
  constructor(reader: Pick<Records, 'addRow' | 'flush'>, forget: () => void) {
    this.#reader = reader;
    this.#forget = forget;
  }

  write(piece: string | Uint8Array): void {
    const text = typeof piece === 'string' ? piece : this.#decoder.write(piece);
    this.head += text.slice(0, SAMPLE_LENGTH - this.head.length);
    this.#cut(text, false);
  }

  /**
   * Ends the text. Returns a refusal if it is a saved chat reply or a broken JSON string, and not
   * the answer itself.
   */
  end(): Refusal | undefined {
    this.#cut(this.#decoder.end(), true);
    this.#rows.end();
    this.#reader.flush();
    const isChat = OPENS_OBJECT.test(this.head) && CHAT_KEY.test(this.head);
    const detail = isChat
      ? "From line 1, this is a saved reply of a chat API. Give the text of the model's answer, or grade a file of such rows with hanoi verify --batch."
      : 'From line 1, the body is one JSON string, but it does not go on as one. Give the text itself.';
    return isChat || this.#string.isBroken ? { line: 1, detail, movesBefore: 0 } : undefined;
  }

  #cut(piece: string, isLast: boolean): void {
    const text = this.#string.unwrap(piece, isLast);
    this.crash.expect(text);
    this.#rows.write(text);
  }

  #endRow(row: string, end: string | undefined): void {
    const isTag = end !== undefined && end.length > '<br />'.length;
    if (!isTag) return this.#addRow(row, end !== undefined);
    // Spaces take the place of the tag, so that the moves after it keep their columns.
    this.#addRow(row + ' '.repeat(end.length), true);
    this.#reader.flush();
    const opens = OPENS_REASONING.test(end);
    const closes = CLOSES_REASONING.test(end);
    if (!opens && !closes) return;
    if (closes && !this.#isReasoning) {
      this.#forget();
      this.sample = [];
      this.#sampleLength = 0;
    }
    this.#isReasoning = opens;
    this.hasReasoning = true;
  }

  #addRow(row: string, isWhole: boolean): void {
    const { line } = this.#rows;
    const plain = row.includes('\x1b') ? row.replace(TERMINAL_CODE, '') : row;
    const rest = this.#isReasoning ? ' '.repeat(row.length) : this.crash.strip(plain, line);
    if (rest !== plain && isWhole && rest.trim() === '' && plain.trim() !== '') {
      this.discardedLines++;
    }
    if (this.#sampleLength < SAMPLE_LENGTH && !this.#isReasoning) {
      this.sample.push(rest);
      this.#sampleLength += rest.length + 1;
    }
    this.#reader.addRow(rest, line, isWhole);
  }
}
