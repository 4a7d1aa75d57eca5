import { FieldFilter } from '../grammar/fields.js';
import { ListParser } from '../grammar/list.js';
import { Preamble } from '../grammar/preamble.js';
import { KNOWN_NAMES_PATTERN, pegNamePattern } from '../peg-names.js';
import type { Task } from '../reader.js';
import { Tokenizer } from '../tokens/tokenizer.js';

/** What may follow a move on its line: a remark in brackets or after a dash, a board, a clause or a tick. */
const REMARK = new RegExp(
  String.raw`(?<=[\w.*]) {0,4}(?:\((?![\d ]*\))| [-–—] |[|:] ?(?=\W{0,4}A\b)|(?:[→|] )?(?:A ?[:=] ?)?\[` +
    String.raw`|, [a-z]{4,}(?: [a-z]{2,}){0,12}[.!]?$|[✓✔✅🎉]\W{0,4}$)`,
  'u',
);

const ARROW = String.raw`\b\w ?(?:-{1,2}>|=>|→) ?\w\b`;
const SENTENCE = String.raw`\bmove dis[ck] \d+ from (?:\w+ )?\w to (?:\w+ )?\w\b`;
const TUPLE = String.raw`(?<!\[|\[[^\]]{0,200}, ?)\((?:\d+, ?)?["']?\w["']?, ?["']?\w["']?\)`;

const MOVE = new RegExp(`${ARROW}|${SENTENCE}|${TUPLE}`, 'gi');
const JOINING_WORD = /\b(?:and|then|next|finally|lastly)\b,?/gi;

/** Moves in a row, within a paragraph. */
const CHAIN = new RegExp(
  `(?:(?:${MOVE.source})[.,; ]{0,3}(?:${JOINING_WORD.source} ){0,2})+`,
  'gi',
);
const SHORTEST_LIST = 3;
const LATEX_ARROW = /\\(?:to|rightarrow)\b/g;

interface Spotted {
  readonly text: string;
  readonly moves: number;
  /** Where it is a chain within a paragraph: how many other moves the prose has on each side. */
  readonly movesBefore?: number;
  readonly movesAfter?: number;
}

/** Returns the function that finds the moves in one line of an answer, in a notation that the grammar knows. */
export function moveSpotter(task: Task): (line: string) => Spotted | undefined {
  const given = pegNamePattern(task.pegNames, 'y');

  function spot(text: string): Spotted | undefined {
    const moves = countMoves(text, task, given) || countMoves(text, task, KNOWN_NAMES_PATTERN);
    // Several moves in brackets are a list of their own.
    return moves === 1 || (moves > 1 && !text.includes('[')) ? { text, moves } : undefined;
  }

  function spotLastChain(line: string): Spotted | undefined {
    const chains = line.replace(LATEX_ARROW, '→').match(CHAIN) ?? [];
    const last = chains.findLastIndex((chain) => movesIn(chain) >= SHORTEST_LIST);
    const spotted = chains[last] && spot(chains[last].replace(JOINING_WORD, ''));
    if (!spotted) return undefined;
    const movesBefore = movesIn(chains.slice(0, last).join(' '));
    return { ...spotted, movesBefore, movesAfter: movesIn(chains.slice(last + 1).join(' ')) };
  }

  function spotBeforeRemark(line: string): Spotted | undefined {
    const remark = line.search(REMARK);
    return remark > 0 ? spot(line.slice(0, remark)) : undefined;
  }

  return (line) => spot(line) ?? spotLastChain(line) ?? spotBeforeRemark(line);
}

function movesIn(chain: string): number {
  return chain.match(MOVE)?.length ?? 0;
}

/** 0 if the line holds anything else. */
function countMoves(text: string, { pegs }: Task, names: RegExp | undefined): number {
  let moves = 0;
  const parser = new ListParser(() => moves++);
  const firstStage = new Preamble(new FieldFilter(parser));
  const tokenizer = new Tokenizer(pegs, names);
  tokenizer.cursor.feed(`${text}\n`);
  for (let token = tokenizer.next(); token; token = tokenizer.next()) {
    if (firstStage.accept(token)) return 0;
  }
  return parser.brackets === '' ? moves : 0;
}
