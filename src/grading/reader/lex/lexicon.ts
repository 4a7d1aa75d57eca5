// Lexes the records and lines of texts for one puzzle, and remembers the results. The rows of a
// batch repeat each other's lines, so they share one.
import type { ReadContext } from '../context.js';
import { Chains } from '../cut/chains.js';
import { tableUnder, type Table } from './fields.js';
import { Lexer } from './lexer.js';
import { memoized, sharingCounters } from './memo.js';
import { Positions } from './positions.js';
import type { Lexed } from './record.js';

/** What a line of text holds. A header may be a move between role names, as `source,target` is. */
interface Line {
  readonly records: Lexed[];
  readonly table?: Table;
}

export interface Lexicon {
  readonly chains: Chains;
  readonly positions: Positions;
  readonly lexer: Lexer;
  /** A text as one record. */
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
    // A position's stacks would pass for a chain of tuples.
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
