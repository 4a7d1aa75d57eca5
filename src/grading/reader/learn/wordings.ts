// Learns the layouts in which a part of the text writes moves.
import type { Entry, Lexed } from '../lex/record.js';
import type { ReadContext } from '../context.js';
import { Layout, writtenOf } from './layout.js';
import { statementsIn, type Statement } from './statements.js';

/**
 * The weight of one printed position. It is low enough that a move outweighs the one or two boards
 * printed with it.
 */
const POSITION_WEIGHT = 0.45;

/** The most layouts that are learned. Each costs a pass over the entries. */
const MOST_WORDINGS = 32;

export class Wordings {
  /** The layout with the highest weight. */
  readonly main: Layout | undefined;

  readonly #entries: readonly Entry[];
  readonly #context: ReadContext;
  readonly #statements = new Map<string, Statement>();
  /** The layouts, by their notation or shape. */
  readonly #layouts = new Map<string, Layout>();

  constructor(entries: readonly Entry[], context: ReadContext) {
    this.#entries = entries;
    this.#context = context;
    const statements = statementsIn(entries, context).sort(
      (one, other) => other.weight - one.weight,
    );
    const positions = entries.filter(({ record }) => record.position !== undefined).length;
    // In a list of positions, `Move 3 of 7` is a caption.
    if (!statements[0] || (positions - 2) * POSITION_WEIGHT > statements[0].weight) return;
    for (const each of statements.slice(0, MOST_WORDINGS))
      this.#statements.set(each.sample.shape, each);
    this.main = this.#learn(statements[0]);
  }

  /** Returns undefined if the record is not a move in any layout. */
  layoutOf(record: Lexed): Layout | undefined {
    const statement = this.#statements.get(record.shape);
    if (!statement || this.main?.companions.has(record.shape)) return undefined;
    if (this.main?.moveIn(record)) return this.main;
    return this.#layouts.get(keyOf(statement)) ?? this.#learn(statement);
  }

  #learn(statement: Statement): Layout {
    const own = [...this.#statements.values()].filter(
      (each) => keyOf(each) === keyOf(statement) || (!this.main && takeTurns(statement, each)),
    );
    const layout = new Layout(own as [Statement, ...Statement[]], this.#context);
    this.#layouts.set(keyOf(statement), layout);
    this.#findCompanions(layout);
    return layout;
  }

  /**
   * Finds the shapes that recur between the moves, such as `Press Enter`. They belong to the list,
   * and are not prose.
   */
  #findCompanions(layout: Layout): void {
    const gaps: Set<string>[] = [];
    for (const { record } of this.#entries) {
      if (layout.moveIn(record)) gaps.push(new Set());
      else gaps.at(-1)?.add(record.shape);
    }
    const filled = gaps.slice(0, -1).filter(({ size }) => size > 0);
    if (filled.length < Math.max(2, gaps.length / 3)) return;
    const seen = new Set<string>(this.#statements.keys());
    for (const shape of filled.flatMap((gap) => [...gap])) {
      if (seen.has(shape)) layout.companions.add(shape);
      seen.add(shape);
    }
  }
}

function keyOf({ sample }: Statement): string {
  return sample.notation ?? sample.shape;
}

/**
 * Whether two groups alternate as one list, as when `Take the top one from A to C` is the smallest
 * disk's wording. They do not if each move is just printed twice.
 */
function takeTurns(main: Statement, other: Statement): boolean {
  if (!['known', 'worded'].includes(other.kind) || other.columns.from === undefined) return false;
  if (Math.abs(main.entries.length - other.entries.length) > 1) return false;
  const moves = [main, other]
    .flatMap(({ entries, columns }) =>
      entries.map(({ line, record }) => ({ line, record, ...writtenOf(record.blanks, columns) })),
    )
    .sort((one, two) => one.line - two.line);
  const repeats = moves.filter(
    ({ from, to }, at) => from === moves[at - 1]?.from && to === moves[at - 1]?.to,
  );
  const alternate = moves.every(({ record }, at) => record.shape !== moves[at - 1]?.record.shape);
  return alternate && moves.length > 2 && 2 * repeats.length < moves.length - 1;
}
