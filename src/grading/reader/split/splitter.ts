// Splits rows into records. Each line is a record, and so is each item of a list in brackets.
import type { MoveChains } from './chains.js';
import { Group } from './group.js';
import { matchAt } from './matches.js';
import { ROW_LENGTH } from './rows.js';

export interface SplitHandler {
  /** The text that the next item probably has. Checking for it is faster than scanning. */
  readonly likelyItem: string | undefined;
  /** Receives a line, or a part of one. */
  text(text: string, linesAbove?: number): void;
  /** Receives an item of a list. Its first value is `linesAbove` lines above the current line. */
  item(text: string, linesAbove: number): void;
  /** A list in brackets begins. It is named if it follows `moves =`. */
  open(isNamed: boolean): void;
  /**
   * The list in brackets ends. `isWhole` is false if other text ended it before its closing
   * bracket.
   */
  close(isWhole: boolean): void;
  /** Receives a tag or a phrase that marks the final answer, in lower case. */
  marker(text: string): void;
}

/**
 * Matches where plain text ends: at a marker such as `<answer>`, an object, or a bracket that may
 * open a list. LaTeX's `\[` does not count.
 */
const BOUNDARY =
  /<\/?answer>|\\boxed\{|final answer|\{(?=\s{0,99}["']?\w{1,99}["']? ?:)|^\s*\{\s*$|(?<!^ {0,9}\\)\[|\((?=\s{0,99}[[({])/gi;
/** Matches the name before a list: `moves =`, `"final_moves":` or `moves: list[str] =`. */
const LIST_NAME = /\b(\w{0,30}moves)["'*]{0,2} ?(?::[\w[\], .]{1,60}=|[:=])[\s*]{0,30}$/i;
const OPENS_GROUP = /\s{0,99}(?:[[({]|$|#|\/[/*])/y; // After the first bracket of `[[1, 0, 2]`
const SIMPLE_GROUP = /[[({](?:"[^"\\]*"|[^[\](){}"'])*[\])}]/y; // {"from": "A", "to": "C"}
/** Matches a list item that is a string, a term such as `move(a, c)`, or bare text. */
const FLAT_ITEM =
  /"(?:[^"\\]|\\.){0,300}"|'[^']{0,300}'|\w{1,30} ?[([{][^()[\]{}]{0,300}[)\]}]|[^,[\]#"']{1,300}(?=[,\]#]|$)/y;
const TERM = /^["'][^ ]* [^ ]* |^\w+ ?[([{].*,|^move \w+ \w/i; // "A to C", move(a, c)
const NO_ITEM = /[\s,]+|#.*|\/\/.*/y; // , # the largest
/**
 * An object that spans several lines is reported at the line of its first key of this kind, such as
 * `"disk": 1,`.
 */
const VALUE_KEY = /^[^\w\r\n\u2028\u2029]*(?:dis[ck]|ring|from|to|source|src|step|move)/im;

const DEEPEST_ITEM = 16;

type State = 'text' | 'list' | 'comment' | 'item' | 'object';

export class Splitter {
  readonly #handler: SplitHandler;
  readonly #chains: MoveChains;
  readonly #isPosition: (row: string, at: number) => boolean;

  #state: State = 'text';
  /** The unread end of the previous row, when a long line comes in several rows. */
  #carried: string | undefined;
  #cutPoint: number | undefined;
  readonly #item = new Group();
  readonly #object = new Group();
  /**
   * The name of the list that a bracket may have opened. It is cleared when the first item confirms
   * the list.
   */
  #name: string | undefined;
  #objectHasList = false;

  constructor(
    handler: SplitHandler,
    chains: MoveChains,
    isPosition: (row: string, at: number) => boolean,
  ) {
    this.#handler = handler;
    this.#chains = chains;
    this.#isPosition = isPosition;
  }

  /** Whether the current row continues a list or an object. */
  get isInBrackets(): boolean {
    return this.#state !== 'text';
  }

  cut(text: string, isWhole: boolean): void {
    const row = (this.#carried ?? '') + text;
    if (this.#carried === undefined && this.#state === 'item') this.#item.endLine();
    if (this.#carried === undefined && this.#state === 'object') this.#object.endLine();
    if (row === '') this.#flushGroup();
    // If the line continues, the second half of this row waits for the next, so that no record is
    // split in two.
    const end = isWhole ? row.length : row.length - ROW_LENGTH / 2;
    this.#cutPoint = undefined;
    let at = 0;
    while (at < end) at = this.#step(row, at, isWhole);
    this.#carried = isWhole ? undefined : row.slice(at);
  }

  end(): void {
    this.#flushGroup();
    if (this.#state !== 'text') this.#closeList(false);
    this.#flushGroup();
  }

  /** Reads on from `at` in the current state, and returns the index at which it stopped. */
  #step(row: string, at: number, isWhole: boolean): number {
    switch (this.#state) {
      case 'text':
        return this.#splitText(row, at, isWhole);
      case 'list':
        return this.#findItem(row, at);
      case 'item':
        return this.#scanItem(row, at);
      case 'object':
        return this.#scanObject(row, at);
      case 'comment': {
        const end = row.indexOf('*/', at);
        if (end >= 0) this.#state = 'list';
        return end >= 0 ? end + 2 : row.length;
      }
    }
  }

  #splitText(row: string, start: number, isWhole: boolean): number {
    const end = isWhole ? row.length : (this.#cutPoint ??= this.#chains.cutPoint(row));
    for (BOUNDARY.lastIndex = start; ;) {
      const match = BOUNDARY.exec(row);
      if (!match || match.index >= end) break;
      const { 0: found, index } = match;
      const before = row.slice(start, index);
      if (found.trim() === '{') {
        this.#object.restart(before);
        this.#objectHasList = false;
        this.#state = 'object';
        return index;
      }
      const name = found.length === 1 ? nameAtEndOf(before) : undefined;
      if (name !== undefined && !this.#opensList(row, index, name)) continue;
      this.#handler.text(name ? before.replace(LIST_NAME, '') : before);
      if (name === undefined) this.#handler.marker(found.toLowerCase());
      else this.#openList(name);
      return index + found.length;
    }
    this.#handler.text(row.slice(start, end));
    return end;
  }

  /**
   * Whether this bracket opens a list of moves, and not a single move such as `[1, 0, 2]` or a
   * position.
   */
  #opensList(row: string, at: number, name: string): boolean {
    if (matchAt(OPENS_GROUP, row, at + 1) !== undefined) return !this.#isPosition(row, at);
    if (name) return true;
    const item = matchAt(FLAT_ITEM, row, at + 1) ?? '';
    return item.length > 3 && row[at + 1 + item.length] === ',' && this.#isMove(item);
  }

  #isMove(item: string): boolean {
    return TERM.test(item) || this.#chains.hasMove(item);
  }

  #openList(name: string): void {
    this.#name = name;
    this.#state = 'list';
  }

  #findItem(row: string, start: number): number {
    const first = row[start];
    if (first === ',' || first === ' ') return start + 1;
    if (first === '[' || first === '{' || first === '(') {
      this.#confirmList();
      const likely = this.#handler.likelyItem;
      const simple =
        likely && row.slice(start, start + likely.length) === likely
          ? likely
          : matchAt(SIMPLE_GROUP, row, start);
      if (simple) {
        this.#handler.item(simple, 0);
        return start + simple.length;
      }
      this.#item.restart('');
      this.#state = 'item';
      return this.#scanItem(row, start);
    }
    const skipped = matchAt(NO_ITEM, row, start);
    if (skipped) return start + skipped.length;
    if (row.startsWith('/*', start)) {
      this.#state = 'comment';
      return start + 2;
    }

    const isWhole = first === ']' || first === ')';
    const item = isWhole ? undefined : matchAt(FLAT_ITEM, row, start);
    if (item && this.#isMove(item)) {
      this.#confirmList();
      this.#handler.item(item, 0);
      return start + item.length;
    }
    if (this.#name) this.#confirmList();
    this.#closeList(isWhole);
    return isWhole ? start + 1 : start;
  }

  #confirmList(): void {
    if (this.#name !== undefined) this.#handler.open(this.#name === 'moves');
    this.#name = undefined;
  }

  #closeList(isWhole: boolean): void {
    if (this.#name === undefined) this.#handler.close(isWhole);
    this.#state = this.#object.depth > 0 ? 'object' : 'text';
  }

  #scanItem(row: string, start: number): number {
    const item = this.#item;
    const end = item.scan(row, start);
    if (item.depth === 0) {
      this.#handler.item(
        item.text,
        item.text.length > end - start ? linesAfterValue(item.text) : 0,
      );
      this.#state = 'list';
    } else if (item.isTooLong || item.depth > DEEPEST_ITEM) {
      this.#flushGroup();
    } else if (row[end] === '[' && /moves ?= ?$/.test(item.text.slice(-10))) {
      // A model may abandon a draft in the middle of a move, and start again: `[2, moves = [`.
      this.#flushGroup();
      this.#openList('moves');
      return end + 1;
    }
    return end;
  }

  /** An object is one record, unless it holds a list of moves. Then its other fields are skipped. */
  #scanObject(row: string, start: number): number {
    const object = this.#object;
    if (row[start] === '[' && object.depth <= DEEPEST_ITEM) {
      const name = nameAtEndOf(object.text);
      if (this.#opensList(row, start, name)) {
        this.#objectHasList = true;
        this.#openList(name);
        return start + 1;
      }
    }
    const end = object.scan(row, start);
    if (object.depth === 0) this.#flushGroup();
    return end;
  }

  /** Emits the current item or object, even if it is incomplete. */
  #flushGroup(): void {
    if (this.#state === 'item') {
      // The added line break keeps this text from matching `likelyItem` as the start of a whole
      // item.
      this.#handler.item(`${this.#item.text}\n`, linesAfterValue(this.#item.text));
      this.#closeList(false);
    }
    if (this.#state !== 'object') return;
    if (!this.#objectHasList) {
      this.#handler.text(this.#object.text, linesAfterValue(this.#object.text));
    }
    this.#object.restart('');
    this.#state = 'text';
  }
}

function nameAtEndOf(text: string): string {
  const tail = text.slice(-100);
  return (/moves/i.test(tail) && LIST_NAME.exec(tail)?.[1]?.toLowerCase()) || '';
}

function linesAfterValue(text: string): number {
  const key = text.search(VALUE_KEY);
  let lines = 0;
  let at = key >= 0 ? key : text.search(/\w/);
  while ((at = text.indexOf('\n', at) + 1) > 0) lines++;
  return lines;
}
