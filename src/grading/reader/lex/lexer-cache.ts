// Caches the lexing of records and lines for one puzzle. The rows of a batch share the cache,
// because they repeat each other's lines.
import type { ReadContext } from '../context.js';
import { MoveChains } from '../split/chains.js';
import { tableUnder, type RowParser } from './fields.js';
import { Lexer } from './lexer.js';
import { memoized, sharingCounters } from './memo.js';
import { Positions } from './positions.js';
import type { TextRecord } from './record.js';

/**
 * The records in a line. `table` is set if the line may be a header. It may also be a move, as
 * `source,target` is.
 */
interface Line {
  readonly records: TextRecord[];
  readonly table?: RowParser;
}

export interface LexerCache {
  readonly chains: MoveChains;
  readonly positions: Positions;
  readonly lexer: Lexer;
  /** Lexes a text as a single record. */
  readonly lex: (text: string) => TextRecord;
  readonly lexLine: (text: string) => Line;
}

const caches = new WeakMap<ReadContext, LexerCache>();

export function lexerCacheOf(context: ReadContext): LexerCache {
  const cache = caches.get(context) ?? createLexerCache(context);
  caches.set(context, cache);
  return cache;
}

function createLexerCache(context: ReadContext): LexerCache {
  const chains = new MoveChains(context.pegs, context.longNames);
  const positions = new Positions(context);
  const lexer = new Lexer(context, positions);

  const countedItem = sharingCounters(context.pegNames, (text) => lexer.lex(text));
  const plainItem = memoized((text) => lexer.lex(text));
  const lex = (text: string): TextRecord => countedItem(text) ?? plainItem(text);

  function splitLine(text: string): Line {
    const found = positions.find(text);
    // The position is removed first, because its stacks would look like a chain of moves.
    const parts = chains.split(found?.rest ?? text);
    if (parts.length > 1) return { records: (found ? [...parts, found.text] : parts).map(lex) };
    return { records: [lexer.lex(text, undefined, found ?? null)], table: tableUnder(text) };
  }
  const countedLine = sharingCounters(context.pegNames, (text) => {
    const { records, table } = splitLine(text);
    return records.length === 1 && !table ? records[0] : undefined;
  });
  const plainLine = memoized(splitLine);
  function lexLine(text: string): Line {
    const record = countedLine(text);
    return record ? { records: [record] } : plainLine(text);
  }
  return { chains, positions, lexer, lex, lexLine };
}
