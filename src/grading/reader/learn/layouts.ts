// Learns the layouts in which a part of the text writes moves.
import type { Entry, TextRecord } from '../lex/record.js';
import type { ReadContext } from '../context.js';
import { Layout, parseMove } from './layout.js';
import { groupsIn, type ShapeGroup } from './shape-groups.js';

/**
 * The weight of one printed position. It is low enough that a move outweighs the one or two boards
 * printed with it.
 */
const POSITION_WEIGHT = 0.45;

/** The most layouts that are learned. Each costs a pass over the entries. */
const MAX_LAYOUTS = 32;

export class Layouts {
  /** The layout with the highest weight. */
  readonly main: Layout | undefined;

  readonly #entries: readonly Entry[];
  readonly #context: ReadContext;
  readonly #groups = new Map<string, ShapeGroup>();
  /** The layouts, by their notation or shape. */
  readonly #layouts = new Map<string, Layout>();

  constructor(entries: readonly Entry[], context: ReadContext) {
    this.#entries = entries;
    this.#context = context;
    const groups = groupsIn(entries, context).sort((one, other) => other.weight - one.weight);
    const positions = entries.filter(({ record }) => record.position !== undefined).length;
    // In a list of positions, `Move 3 of 7` is a caption.
    if (!groups[0] || (positions - 2) * POSITION_WEIGHT > groups[0].weight) return;
    for (const each of groups.slice(0, MAX_LAYOUTS)) this.#groups.set(each.sample.shape, each);
    this.main = this.#learn(groups[0]);
  }

  /** Returns undefined if the record is not a move in any layout. */
  layoutOf(record: TextRecord): Layout | undefined {
    const group = this.#groups.get(record.shape);
    if (!group || this.main?.recurringShapes.has(record.shape)) return undefined;
    if (this.main?.moveIn(record)) return this.main;
    return this.#layouts.get(keyOf(group)) ?? this.#learn(group);
  }

  #learn(group: ShapeGroup): Layout {
    const own = [...this.#groups.values()].filter(
      (each) => keyOf(each) === keyOf(group) || (!this.main && areAlternating(group, each)),
    );
    const layout = new Layout(own as [ShapeGroup, ...ShapeGroup[]], this.#context);
    this.#layouts.set(keyOf(group), layout);
    this.#findRecurringShapes(layout);
    return layout;
  }

  /**
   * Finds the shapes that recur between the moves, such as `Press Enter`. They belong to the list,
   * and are not prose.
   */
  #findRecurringShapes(layout: Layout): void {
    const gaps: Set<string>[] = [];
    for (const { record } of this.#entries) {
      if (layout.moveIn(record)) gaps.push(new Set());
      else gaps.at(-1)?.add(record.shape);
    }
    const filled = gaps.slice(0, -1).filter(({ size }) => size > 0);
    if (filled.length < Math.max(2, gaps.length / 3)) return;
    const seen = new Set<string>(this.#groups.keys());
    for (const shape of filled.flatMap((gap) => [...gap])) {
      if (seen.has(shape)) layout.recurringShapes.add(shape);
      seen.add(shape);
    }
  }
}

function keyOf({ sample }: ShapeGroup): string {
  return sample.notation ?? sample.shape;
}

/**
 * Whether two groups alternate as one list, as when `Take the top one from A to C` is the smallest
 * disk's wording. They do not if each move is just printed twice.
 */
function areAlternating(main: ShapeGroup, other: ShapeGroup): boolean {
  if (!['known', 'worded'].includes(other.kind) || other.columns.from === undefined) return false;
  if (Math.abs(main.entries.length - other.entries.length) > 1) return false;
  const moves = [main, other]
    .flatMap(({ entries, columns }) =>
      entries.map(({ line, record }) => ({ line, record, ...parseMove(record.tokens, columns) })),
    )
    .sort((one, two) => one.line - two.line);
  const repeats = moves.filter(
    ({ from, to }, at) => from === moves[at - 1]?.from && to === moves[at - 1]?.to,
  );
  const alternate = moves.every(({ record }, at) => record.shape !== moves[at - 1]?.record.shape);
  return alternate && moves.length > 2 && 2 * repeats.length < moves.length - 1;
}
