// Joins records that are one thing on several lines: a position with a peg a line, such as `A: 2 1`,
// or a move that names its disk above its pegs.
import type { ReadContext } from '../context.js';
import type { Lexer } from './lexer.js';
import type { Positions } from './positions.js';
import { EMPTY_RECORD, type Entry, type TextRecord, type Stack } from './record.js';

export class Joiner {
  readonly #pegs: number;
  readonly #lexer: Lexer;
  readonly #positions: Positions;
  readonly #onEntry: (entry: Entry) => void;
  readonly #stacks: Entry[] = [];
  #moveStart: Entry | undefined;

  constructor(
    context: ReadContext,
    lexer: Lexer,
    positions: Positions,
    onEntry: (entry: Entry) => void,
  ) {
    this.#pegs = context.pegs;
    this.#lexer = lexer;
    this.#positions = positions;
    this.#onEntry = onEntry;
  }

  add(next: Entry): void {
    const entry = this.#moveStart ? this.#joinMove(this.#moveStart, next) : next;
    if (entry.record.stack && !this.#moveStart) return this.#addStack(entry);
    this.flush();
    if (startsMove(entry.record)) this.#moveStart = entry;
    else this.#onEntry(entry);
  }

  /** Emits the records that are held back, without joining them. */
  flush(): void {
    if (this.#stacks.length > 0) for (const entry of this.#stacks.splice(0)) this.#onEntry(entry);
    if (this.#moveStart) this.#onEntry(this.#moveStart);
    this.#moveStart = undefined;
  }

  #joinMove(start: Entry, next: Entry): Entry {
    const namesDisk = next.record.tokens.some(({ label }) => label === 'disk');
    if (next.line !== start.line + 1 || namesDisk || !next.record.isKnown) return next;
    const record = this.#lexer.lex(`${start.record.text} ${next.record.text}`);
    if (!record.notation && !startsMove(record)) return next;
    this.#moveStart = undefined;
    return { ...next, record, span: start.span + 1 };
  }

  #addStack(entry: Entry): void {
    const entries = this.#stacks;
    if (entries.push(entry) < this.#pegs) return;
    const position = this.#positions.positionOf(entries.map(({ record }) => record.stack as Stack));
    // Stacks that do not form a position, such as `[1, 2, 3]` three times, are moves. If they have
    // labels or one is empty, they are a wrong position.
    const isMove = position === undefined || (!position && entries[0]?.record.notation);
    const first = entries.shift() as Entry;
    if (isMove) return this.#onEntry(first);
    entries.length = 0;
    const record = { ...EMPTY_RECORD, text: first.record.text, position };
    const span = entry.brackets ? 1 : this.#pegs;
    this.#onEntry({ ...entry, record, line: first.line, span });
  }
}

/** Whether the record is the first half of a move, such as `Move disk 1 from` above `A to B`. */
function startsMove({ notation, isKnown, isBroken, tokens, position }: TextRecord): boolean {
  if (notation || !isKnown || isBroken || position !== undefined || tokens.length > 3) return false;
  return (
    tokens.some(({ label }) => label === 'disk') && tokens.every(({ label }) => label !== 'to')
  );
}
