/** What a value in a move stands for. A `step` only numbers the move. */
export type Role = 'step' | 'disk' | 'from' | 'to';

type WordKind = Role | 'verb' | 'moves' | 'numbering' | 'filler' | 'letter' | 'pair' | 'word';
type MarkKind = 'arrow' | 'colon' | 'equals' | 'stop' | 'dash' | 'hyphen';
type StructureKind = 'open' | 'close' | 'separator' | 'newline';

export type Kind = WordKind | MarkKind | StructureKind | 'number' | 'other' | 'undecodable';

export interface Token {
  readonly kind: Kind;
  readonly text: string;
}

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

// `AD` names a fourth peg, but most other two-letter words are just words.
const PAIRS = LETTERS.slice(0, 4).flatMap((from, _, pegs) => pegs.map((to) => from + to));

// A trie, so that a word is looked up as it is scanned, in either case, without being copied.
// Node 0 is the dead end, where every unknown word stays.
export const ROOT = 1;
const BRANCHES = 32;
const children = new Uint16Array(2048 * BRANCHES);
const tokens: (Token | undefined)[] = [undefined, undefined];

for (const [kind, words] of WORDS) for (const text of words.split(' ')) learn(kind, text);
for (const text of LETTERS) learn('letter', text);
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
