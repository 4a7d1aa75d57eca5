// The English words that the grammar knows.
import { ALL_PEGS } from '../../../puzzle/peg.js';
import type { Token, WordKind } from './token.js';

const PEG_WORDS = 'peg rod pole tower stack post pillar column needle spindle stick pin';
const NUMBER_WORDS = 'id number num no nr';

const WORDS: [WordKind, string][] = [
  ['disk', `${compounds('disk disc ring', NUMBER_WORDS)} size disksize`],
  ['from', compounds('from source src origin start', PEG_WORDS)],
  ['to', compounds('to onto into target destination dest dst end', PEG_WORDS)],
  ['step', `${compounds('step turn', NUMBER_WORDS)} index movenumber moveno moveid`],
  ['verb', 'move moved moving take put place transfer'],
  ['moves', 'moves'],
  ['numbering', NUMBER_WORDS],
  ['filler', `${PEG_WORDS} the top topmost then`],
];

/** Each word alone, and joined to each suffix, as in `fromPeg` and `diskId`. */
function compounds(words: string, suffixes: string): string {
  return words
    .split(' ')
    .flatMap((word) => [word, ...suffixes.split(' ').map((suffix) => word + suffix)])
    .join(' ');
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

const PAIRS = ALL_PEGS.flatMap((from) => ALL_PEGS.map((to) => from + to));

// A trie, so that a word is looked up as it is scanned, in either case, without being copied.
// Node 0 is the dead end, where every unknown word stays.
export const ROOT = 1;
const BRANCHES = 32;
const children = new Uint16Array(2048 * BRANCHES);
const tokens: (Token | undefined)[] = [undefined, undefined];

for (const [kind, words] of WORDS) for (const text of words.split(' ')) learn(kind, text);
for (const text of LETTERS) learn('peg', text);
for (const text of PAIRS) learn('pair', text);

function learn(kind: WordKind, text: string): void {
  let node = ROOT;
  for (const letter of text) {
    node = children[branch(node, letter.charCodeAt(0))] ||= tokens.push(undefined) - 1;
  }
  tokens[node] = { kind, text };
}

/** A letter's low five bits are the same in both cases. */
function branch(node: number, letterCode: number): number {
  return node * BRANCHES + (letterCode % BRANCHES);
}

export function nextNode(node: number, letterCode: number): number {
  return children[branch(node, letterCode)] ?? 0;
}

export function knownWord(node: number): Token | undefined {
  return tokens[node];
}

/** What the grammar takes a word for, in either case. */
export function kindOf(word: string): Token['kind'] {
  if (!/^[a-z]+$/i.test(word)) return 'word';
  let node = ROOT;
  for (const letter of word) node = nextNode(node, letter.charCodeAt(0));
  return knownWord(node)?.kind ?? 'word';
}

/** Whether two letters such as `AB` are a move. On few pegs, "be" and "he" are just words. */
export function isPair(letters: string, pegs: number): boolean {
  // On three pegs, `AD` is still a move, to a peg that is not there. The Italian `Da` never is.
  const lastPeg = ALL_PEGS[Math.max(pegs, 4) - 1] ?? '';
  const [from = '', to = ''] = letters.toUpperCase();
  return from <= lastPeg && to <= lastPeg && letters !== 'Da';
}
