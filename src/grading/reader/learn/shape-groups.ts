// Groups records by shape, and scores how likely each group is to be the moves.
import { MAX_TOKENS } from '../lex/tokens.js';
import type { Entry, TextRecord } from '../lex/record.js';
import type { ReadContext } from '../context.js';
import { RECURSION, isAboutSeveralDisks } from '../vocabulary.js';
import { columnsOf, type Columns } from './columns.js';

/** The records of one shape, such as all the lines that one print statement wrote. */
export interface ShapeGroup {
  readonly sample: TextRecord;
  readonly entries: Entry[];
  readonly columns: Columns;
  readonly kind: Kind;
  /** The group with the highest weight is taken for the moves. */
  readonly weight: number;
  /** How many of these records it takes to make a list that can replace another. */
  readonly fewestMoves: number;
}

/**
 * The weight of one record. Records with words count for more than bare values, because a drawing
 * has several rows for each move, and a trace up to two.
 */
const WEIGHTS = {
  known: 4, // Move disk 1 from A to C
  worded: 3, // Lleva el aro 1 de A a C
  trace: 1.2, // hanoi(2, A, B, C)
  values: 1, // 1 3
  caption: 0.9, // Poles 1 and 3, on every line
  heading: 0.1, // ## 1: A -> C
};

type Kind = keyof typeof WEIGHTS;

/**
 * The weight factor for a group's first record, which may be only a title such as `Hanoi A -> C`.
 */
const FIRST_RECORD = 0.3;

export function groupsIn(entries: readonly Entry[], context: ReadContext): ShapeGroup[] {
  const byShape = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ record }) => mayBeMove(record))) {
    const { shape } = entry.record;
    const same = byShape.get(shape) ?? [];
    same.push(entry);
    byShape.set(shape, same);
  }
  return [...byShape.values()].flatMap((same) => {
    const records = same.map(({ record }) => record) as [TextRecord, ...TextRecord[]];
    const kind = kindOf(records, context);
    const columns = kind && columnsOf(records, context);
    if (!columns) return [];
    const weight = WEIGHTS[kind] * (FIRST_RECORD + same.length - 1);
    const fewestMoves =
      kind === 'trace' || (kind === 'heading' && !records[0].notation) ? Infinity : 2;
    return { sample: records[0], entries: same, columns, kind, weight, fewestMoves };
  });
}

/** Whether a record could be a move at all, whatever stands around it. `Total: 7` could not. */
function mayBeMove(record: TextRecord): boolean {
  const { notation, tokens, words, isKnown, isBroken, form, stack } = record;
  if (notation) return true;
  if (RECURSION.test(record.text)) return false;
  if (isBroken || stack || form === 'comment' || words.length === 0) return false;
  const hasRoom = tokens.length >= 2 && tokens.length <= MAX_TOKENS;
  return hasRoom && (!isKnown || tokens.some(({ label }) => label === 'to'));
}

function kindOf(records: [TextRecord, ...TextRecord[]], context: ReadContext): Kind | undefined {
  const [{ notation, words, tokens, form, text }] = records;
  if (form === 'comment') return 'heading';
  if (words.length === 0) return isDrawing(records) ? undefined : 'values';
  if (notation) return 'known';
  // Lines about several disks are a plan and not moves, unless one of them reads like
  // `Move 1 disks`.
  if (isAboutSeveralDisks(words) && !records.some((each) => /\b1 \p{L}/u.test(each.text))) {
    return undefined;
  }
  if (records.length === 1 && !standsAlone(records[0], context)) return undefined;
  const neverVaries = records.length > 2 && records.every((record) => record.text === text);
  if (neverVaries && tokens.length === 2 && !words.includes('->')) return 'caption';
  const namedPegs = tokens.filter(({ kind }) => kind !== 'number').length;
  return namedPegs > 2 || tokens.some(({ label }) => label === 'count') ? 'trace' : 'worded';
}

/** Whether these are rows of a drawn board, with a zero where there is no disk: `0 0 1`. */
function isDrawing(records: [TextRecord, ...TextRecord[]]): boolean {
  const sparse = records.filter(
    ({ tokens }) => tokens.filter(({ value }) => value === '0').length > 1,
  );
  return records[0].form === 'line' && records.length > 2 && sparse.length > records.length / 4;
}

/**
 * Whether a single line in unknown words counts as a move. It needs an arrow or all three labels,
 * or a puzzle so small that one move may be the whole list.
 */
function standsAlone({ words, tokens }: TextRecord, { puzzle }: ReadContext): boolean {
  const labelled = tokens.filter(({ label }) => ['disk', 'from', 'to'].includes(label));
  const hasDisk = tokens.length > 2;
  return words.includes('->') || labelled.length === 3 || puzzle.disks <= (hasDisk ? 2 : 1);
}
