// Caches the lexing of records and lines for one puzzle. The rows of a batch share the cache,
// because they repeat each other's lines.
import type { ReadContext } from '../context.js';
import { Chains } from '../cut/chains.js';
import { tableUnder, type Table } from './fields.js';
import { Lexer } from './lexer.js';
import { memoized, sharingCounters } from './memo.js';
import { Positions } from './positions.js';
import type { Lexed } from './record.js';

/**
 * The records in a line. `table` is set if the line may be a header. It may also be a move, as
 * `source,target` is.
 */
interface Line {
  readonly records: Lexed[];
  readonly table?: Table;
}

export interface Lexicon {
  readonly chains: Chains;
  readonly positions: Positions;
  readonly lexer: Lexer;
  /** Lexes a text as a single record. */
  readonly lex: (text: string) => Lexed;
  readonly lexLine: (text: string) => Line;
}

const lexicons = new WeakMap<ReadContext, Lexicon>();

export function lexiconOf(context: ReadContext): Lexicon {
  const lexicon = lexicons.get(context) ?? createLexicon(context);
  lexicons.set(context, lexicon);
  return lexicon;
}

function createLexicon(context: ReadContext): Lexicon {
  const chains = new Chains(context.pegs, context.longNames);
  const positions = new Positions(context);
  const lexer = new Lexer(context, positions);

  const countedItem = sharingCounters(context.pegNames, (text) => lexer.lex(text));
  const plainItem = memoized((text) => lexer.lex(text));
  const lex = (text: string): Lexed => countedItem(text) ?? plainItem(text);

  function cutLine(text: string): Line {
    const found = positions.find(text);
    // The position is removed first, because its stacks would look like a chain of moves.
    const parts = chains.split(found?.rest ?? text);
    if (parts.length > 1) return { records: (found ? [...parts, found.text] : parts).map(lex) };
    return { records: [lexer.lex(text, undefined, found ?? null)], table: tableUnder(text) };
  }
  const countedLine = sharingCounters(context.pegNames, (text) => {
    const { records, table } = cutLine(text);
    return records.length === 1 && !table ? records[0] : undefined;
  });
  const plainLine = memoized(cutLine);
  function lexLine(text: string): Line {
    const record = countedLine(text);
    return record ? { records: [record] } : plainLine(text);
  }
  return { chains, positions, lexer, lex, lexLine };
}
