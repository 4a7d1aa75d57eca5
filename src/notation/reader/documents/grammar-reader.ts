import type { Attempt } from '../../../puzzle/board.js';
import { excerptAround } from '../excerpt.js';
import { Envelope } from '../grammar/envelope.js';
import { FieldFilter } from '../grammar/fields.js';
import { HeaderFinder, type Header } from '../grammar/header.js';
import { ListParser } from '../grammar/list.js';
import { hasNumberedPegs, withExample, type Parser, type Stage } from '../grammar/parser.js';
import { Preamble } from '../grammar/preamble.js';
import { Repeats } from '../grammar/repeats.js';
import { TableParser } from '../grammar/table.js';
import { isBlank } from '../lines/line.js';
import type { Outcome, Reader, Task } from '../reader.js';
import { notUtf8, refusalAt, type Refusal } from '../refusal.js';
import { EARLY_MOVES, Replay } from '../replay.js';
import { LONGEST_LINE } from '../tokens/cursor.js';
import type { Token } from '../tokens/token.js';
import { Tokenizer } from '../tokens/tokenizer.js';
import { Margins } from './margins.js';

interface CurrentLine {
  hasTokens: boolean;
  /** It holds a move, or began within brackets, and so cannot be a title or a total. */
  isInList: boolean;
  /** Why the grammar gave up on it. */
  refusal?: Refusal;
}

/** Reads one list in a notation that the grammar knows, with any titles above it and totals below. */
export class GrammarReader implements Reader {
  readonly replay: Replay;
  /** The lines of the first few moves, each up to the move's end. */
  readonly firstTexts: string[] = [];
  /** Whether a header has named the list's columns. */
  hasHeader = false;

  readonly #tokenizer: Tokenizer;
  readonly #headers = new HeaderFinder();
  readonly #margins: Margins;
  readonly #repeats: Repeats;
  #parser!: Parser;
  #firstStage!: Stage;
  #awaitsHeader = true;
  #skippedLines = 0;
  #refusal: Refusal | undefined;
  /** Takes the place of `wrong-disk` on the third move, where the disks may be the moves' numbers. */
  #ifWrongDisk: Refusal | undefined;

  #line: CurrentLine = { hasTokens: false, isInList: false };
  /** The last one that had tokens. */
  #lastLine = { line: 1, text: '' };
  #moveLine = 1;
  /** The move that the last token ended. */
  #endedMove: Attempt | undefined;

  /** `names` is a sticky pattern of the words that are pegs, where letters are not all. */
  constructor(
    readonly task: Task,
    firstLine: number,
    names: RegExp | undefined,
  ) {
    this.replay = new Replay(task);
    this.#tokenizer = new Tokenizer(task.pegs, names);
    this.#tokenizer.cursor.linesEnded = firstLine - 1;
    this.#margins = new Margins(task, this.replay);
    this.#repeats = new Repeats(this.#tokenizer.cursor, this.replay);
    this.#expectList();
  }

  get isDecided(): boolean {
    return this.#refusal !== undefined || this.replay.isOver;
  }

  get hasStrays(): boolean {
    return this.#margins.hasStrays;
  }

  /** Why what has been read so far gets no verdict. An illegal move outranks the lines after it. */
  get refusal(): Refusal | undefined {
    const { fault, refusal } = this.replay;
    if (!fault) return refusal ?? this.#refusal;
    const mayBeCount = fault.reason === 'wrong-disk' && fault.index === EARLY_MOVES - 1;
    return (mayBeCount ? this.#ifWrongDisk : undefined) ?? this.#margins.refusal;
  }

  write(piece: string): void {
    const tokenizer = this.#tokenizer;
    tokenizer.cursor.feed(piece);
    while (!this.isDecided) {
      const token = tokenizer.next();
      if (!token) return;
      this.#accept(token);
      this.#skipRepeats();
    }
  }

  end(): Outcome {
    const { replay } = this;
    replay.end();
    const refusal = this.refusal ?? (replay.isOver ? undefined : this.#refusalAtEnd());
    return { replay, skippedLines: this.#skippedLines, refusal };
  }

  #accept(token: Token): void {
    const tokenizer = this.#tokenizer;
    if (token.kind === 'undecodable') {
      this.#refusal = notUtf8(tokenizer.line);
    } else if (!this.#line.refusal) {
      this.#parse(token);
    } else if (tokenizer.cursor.column > LONGEST_LINE) {
      this.#refusal = this.#margins.refusal ?? this.#line.refusal;
    }
    const header =
      this.#awaitsHeader && this.replay.length === 0 ? this.#headers.accept(token) : undefined;
    if (token.kind !== 'newline') this.#line.hasTokens = true;
    else if (!this.isDecided) this.#endLine(header);
  }

  #parse(token: Token): void {
    if (this.#parser.isBetweenMoves) this.#moveLine = this.#tokenizer.line;
    const error = this.#firstStage.accept(token);
    if (!error) return;
    this.#line.refusal = refusalAt(
      this.#tokenizer.excerpt(),
      withExample(error, this.#parser.example),
    );
    // Before the first move, a header may still follow and make a title of this.
    if (this.#line.isInList && this.replay.length > 0) this.#refusal ??= this.#line.refusal;
  }

  readonly #emit = (move: Attempt): void => {
    const tokenizer = this.#tokenizer;
    const text = this.replay.length < EARLY_MOVES ? tokenizer.lineText : undefined;
    this.#refusal ??= this.#margins.noteMove(text ?? '', hasNumberedPegs(move));
    if (this.#refusal) return;
    if (text !== undefined) this.firstTexts.push(text);
    if (this.#parser instanceof ListParser && this.#parser.mayCountMoves) {
      const reason = `${move.disk} may be a disk or the move's number. Write "disk ${move.disk}" or "${move.disk}.", and likewise on every line.`;
      this.#ifWrongDisk = refusalAt(tokenizer.excerpt(), reason);
    }
    this.replay.add(move, this.#moveLine);
    this.#line.isInList = true;
    this.#endedMove = move;
  };

  #skipRepeats(): void {
    const move = this.#endedMove;
    this.#endedMove = undefined;
    if (move && this.#parser.isSteady && this.#tokenizer.mode === 'list') {
      this.#repeats.continueAfter(move, this.#moveLine, this.#parser.brackets);
    }
  }

  #endLine(header: Header | undefined): void {
    const { line, lineText: text } = this.#tokenizer;
    const isInPreamble = this.#firstStage instanceof Preamble && !this.#firstStage.isOver;
    if (this.#line.refusal && header) {
      this.#margins.noteHeader();
      this.hasHeader = true;
      // A header with unknown columns may itself prove to be a title.
      this.#awaitsHeader = header.layout !== undefined;
      this.#parser = this.#firstStage = new TableParser(header, this.#emit);
    } else if (this.#line.refusal) {
      this.#passOver(text, this.#line.refusal);
    } else if ((!this.#line.hasTokens || isInPreamble) && !isBlank(text)) {
      this.#skippedLines++;
      this.#repeats.forgetCandidate();
    }
    if (this.#line.hasTokens) this.#lastLine = { line, text };
    this.#line = { hasTokens: false, isInList: this.#parser.brackets !== '' };
  }

  #passOver(text: string, refusal: Refusal): void {
    const isFirstRow = this.#parser instanceof TableParser && this.replay.length === 0;
    const mayBePassed = !this.#line.isInList && !isFirstRow && text.length <= LONGEST_LINE;
    this.#refusal = this.#margins.passOver({ text: mayBePassed ? text : undefined, refusal });
    this.#skippedLines++;
    this.#expectList();
  }

  #expectList(): void {
    this.#parser = new ListParser(this.#emit);
    this.#firstStage = new Preamble(new FieldFilter(new Envelope(this.#parser)));
  }

  #refusalAtEnd(): Refusal | undefined {
    if (this.#tokenizer.mode === 'block-comment') {
      return {
        line: this.replay.lastLine ?? 1,
        detail: 'A comment that opens with /* never ends, and would hide the rest of the list.',
      };
    }
    const error = this.#firstStage.end();
    if (!error) return this.#margins.refusal;
    const { line, text } = this.#lastLine;
    return refusalAt(
      { line, text: excerptAround(text, '') },
      withExample(error, this.#parser.example),
    );
  }
}
