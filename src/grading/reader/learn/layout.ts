// How one list writes its moves.
import type { Token, TextRecord } from '../lex/record.js';
import type { ReadContext } from '../context.js';
import { columnsOf, type Columns } from './columns.js';
import type { ShapeGroup } from './shape-groups.js';

/**
 * A move with its values as they were written. If `from` or `to` is a number, it is a disk, and
 * stands for the peg that the disk is on.
 */
export interface ParsedMove {
  readonly disk?: string;
  readonly from?: string | number;
  readonly to: string | number;
  readonly step?: number;
}

const MAX_SHAPES = 64;
const KEPT_ENTRIES = 100;

/** How much the length of two moves' lines may differ, because of their pegs' names. */
const LENGTH_SPREAD = 16;

export class Layout {
  /** The list's most common group of records, and one record from it. */
  readonly main: ShapeGroup;
  readonly sample: TextRecord;
  /** The shapes that recur between the moves, such as captions, boards and traces. */
  readonly recurringShapes = new Set<string>();
  /** Whether the moves alternate between wordings, as when the smallest disk has its own. */
  readonly mixesWordings: boolean;

  readonly #context: ReadContext;
  readonly #samples: TextRecord[];
  readonly #columnsByShape = new Map<string, Columns | undefined>();

  /** @param groups The list's groups of records, with the highest weight first. */
  constructor(groups: [ShapeGroup, ...ShapeGroup[]], context: ReadContext) {
    this.main = { ...groups[0], entries: groups[0].entries.slice(0, KEPT_ENTRIES) };
    this.sample = this.main.sample;
    this.mixesWordings = groups.some(({ sample }) => !sample.notation) && groups.length > 1;
    this.#context = context;
    this.#samples = groups.slice(0, 2).map(({ sample }) => sample);
    for (const { sample, columns } of groups) this.#columnsByShape.set(sample.shape, columns);
  }

  moveIn(record: TextRecord): ParsedMove | undefined {
    let columns = this.#columnsByShape.get(record.shape);
    if (!columns && record.notation && record.notation === this.sample.notation) {
      columns = columnsOf([record], this.#context);
      if (this.#columnsByShape.size < MAX_SHAPES) this.#columnsByShape.set(record.shape, columns);
    }
    return columns && parseMove(record.tokens, columns);
  }

  /**
   * Yields the endings of a line that read as a move, longest first. This finds a move after a
   * prompt: `How many rings ring 1 goes from A to C`.
   */
  *endsOf(line: string, lex: (text: string) => TextRecord): Generator<TextRecord> {
    const text = line.trimEnd();
    for (const sample of this.#samples) {
      const model = sample.text.trim();
      // A title such as `From A to C:` ends in different punctuation from a move.
      if (/\W?$/.exec(text)?.[0] !== /\W?$/.exec(model)?.[0]) continue;
      const longest = Math.min(model.length + LENGTH_SPREAD, text.length - 1);
      for (let length = longest; length > Math.max(0, model.length - LENGTH_SPREAD); length--) {
        const record = lex(text.slice(-length));
        if (record.shape === sample.shape) yield record;
      }
    }
  }
}

export function parseMove(tokens: readonly Token[], { disk, from, to, step }: Columns): ParsedMove {
  return {
    disk: disk === undefined ? undefined : tokens[disk]?.value,
    from: from === undefined ? undefined : endOf(tokens[from] as Token),
    to: endOf(tokens[to] as Token),
    step: step === undefined ? undefined : Number(tokens[step]?.value),
  };
}

function endOf({ kind, value }: Token): string | number {
  return kind === 'disk' ? Number(value) : value;
}
