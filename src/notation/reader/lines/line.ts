// A line in any language, as a row of parts. Its shape is what is left when numbers and pegs are
// blanked out: all of a program's moves have one shape, or two.
import { KNOWN_NAMES, pegNamePattern } from '../peg-names.js';
import type { Task } from '../reader.js';
import { TERMINAL_CODE } from '../tokens/symbols.js';
import { isPair } from '../tokens/vocabulary.js';
import type { TextLine } from './splitter.js';
import { FLOURISH } from './words.js';

export interface Part {
  /** A `letter` or a `name` may be a peg. A `board` is the stacks of all pegs, in brackets. */
  readonly kind: 'number' | 'letter' | 'name' | 'word' | 'arrow' | 'ellipsis' | 'mark' | 'board';
  readonly text: string;
}

export interface Line {
  readonly parts: Part[];
  /** Its parts with spaces between, # for a number and @ for a letter or name: `move disk # from @ to @`. */
  readonly shape: string;
}

export type BodyLine = Line & TextLine;

const RIGHT_ARROW = '→';
export const LEFT_ARROW = '←';

const BOARD = '▦';
const STYLING = new RegExp(
  `${TERMINAL_CODE.source}|</?(?:html|body|pre|div|[ou]l|li|h\\d)>|<p>`,
  'gi',
);
const STACKS = /(?:(?:(?:(?:peg|rod|tower) )?\b[a-h\d]["']? ?[:=]? ?)?\[[\d, ]*\][ ,;|"']*){3,}/gi;

/** A Markdown row with a whole move in one cell. The cells after it are notes. */
const MOVE_ROW =
  /^(\|(?:[^|]{0,12}\|){0,2}[^|]{0,40}?\b\w\b[ *`]{0,3}(?:-+>|→|to (?:\w+ )?)[ *`]{0,3}\w\b[^|]*)\|.*/;

/** Where a space is missing, as in `fromAto C` and `TowerB`. */
const SEAM = /(?<=\p{Ll})(?=\p{Lu})|(?<=[A-Z])(?=to(?![a-z]))/gu;
/** `T1` is peg 1. */
const PEG_PREFIX = /\b[I-Z](?=\d\b)/g;
const UNSPACED =
  '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Hangul}\\p{Script=Thai}';
export const UNSPACED_SCRIPT = new RegExp(`[${UNSPACED}]`, 'u');

/** Each group is a kind of part, in the order of `partOf`. What no group takes carries no meaning. */
const PARTS = new RegExp(
  [
    '(\\d+(?:\\.\\d+)?)(?:(?:st|nd|rd|th)\\b)?',
    `([${UNSPACED}]|[a-zA-Z]['’](?:m|s|d|ll|ve)\\b|(?:(?![${UNSPACED}])\\p{L}\\p{M}*)+)`,
    '([-=–—─~]{0,16}>+|[→⟶⇒⟹➔➜➝➞➡▶►↦⇨]+|<[-=]+(?![-=>])|[←⟵⇐⬅]+)',
    '(\\.(?: ?\\.)+|[⋮⋯])',
    '([^\\s"\'`‘’“”„*_#@\\p{C}\\p{M}])(?:(?![[\\]])\\5)*',
  ].join('|'),
  'gu',
);

/** Bullets, indents and full stops, which a program may print on some lines and not on others. */
const OPENING_MARKS = '-•+|→';
const CLOSING_MARKS = '.,;!。|';

/** Without terminal colours and HTML tags. */
export function unstyled(text: string): string {
  return text.replace(STYLING, '').trim();
}

export function isBlank(text: string): boolean {
  return unstyled(text) === '';
}

export function lineOf(parts: Part[]): Line {
  return { parts, shape: parts.map(shapeOf).join(' ') };
}

/** Returns the function that takes lines apart for this task. */
export function lineParser({ pegs, pegNames }: Task): (text: string) => Line {
  const given = pegNamePattern(pegNames, '');
  return (text) => {
    const bare = unstyled(text).replace(/\s{2,}|[^\S ]/g, ' ');
    const clean = markBoards(bare.replace(MOVE_ROW, '$1'));
    const parts: Part[] = [];
    for (const [index, piece] of (given ? clean.split(given) : [clean]).entries()) {
      // Splitting at a group leaves the given names at the odd places.
      if (index % 2 === 1) parts.push({ kind: 'name', text: piece });
      else addParts(parts, piece, pegs);
    }
    const start = parts.findIndex((part) => !OPENING_MARKS.includes(part.text));
    const end = parts.findLastIndex((part) => !CLOSING_MARKS.includes(part.text));
    return lineOf(start < 0 ? [] : parts.slice(start, end + 1));
  };
}

export function isNamed({ kind }: Part): boolean {
  return kind === 'letter' || kind === 'name';
}

export function isValue(part: Part): boolean {
  return part.kind === 'number' || isNamed(part);
}

export function isBareNumbers({ parts }: Line): boolean {
  return parts.every(({ kind }) => kind === 'number' || kind === 'mark');
}

/** A peg's name as the grammar would give it. */
export function nameOf({ kind, text }: Part): string {
  return kind === 'letter' ? text.toUpperCase() : text;
}

/** The words of a line, without its numbers, pegs and marks. */
export function wordsOf({ parts }: Line): string[] {
  return parts.filter(({ kind }) => kind === 'word').map(shapeOf);
}

function shapeOf(part: Part): string {
  if (part.kind === 'number') return '#';
  return isNamed(part) ? '@' : part.text.toLowerCase();
}

/** Each disk is on a board once, which tells `[3] [2, 1] []` from a row of moves. */
function markBoards(text: string): string {
  if (!text.includes('[')) return text;
  return text.replace(STACKS, (stacks) => {
    const disks = stacks.match(/[1-9]\d*(?=[\d, ]*\])/g) ?? [];
    const mayBeOneMove = /^(?:\[\d+\] ?){3}$/.test(stacks);
    return new Set(disks).size === disks.length && !mayBeOneMove ? ` ${BOARD} ` : stacks;
  });
}

function addParts(parts: Part[], text: string, pegs: number): void {
  const spaced = text
    .normalize('NFKC')
    .replace(FLOURISH, '')
    .replace(PEG_PREFIX, '')
    .replace(SEAM, ' ');
  for (let match = PARTS.exec(spaced); match; match = PARTS.exec(spaced)) {
    const part = partOf(match);
    if (/^[A-Z]{2}$/.test(part.text) && isPair(part.text, pegs)) {
      for (const letter of part.text) parts.push({ kind: 'letter', text: letter });
    } else {
      parts.push(part);
    }
  }
}

function partOf([, number, word, arrow, ellipsis, mark = '']: RegExpMatchArray): Part {
  if (number) return { kind: 'number', text: number };
  if (arrow) return { kind: 'arrow', text: /^[<←⟵⇐⬅]/.test(arrow) ? LEFT_ARROW : RIGHT_ARROW };
  if (ellipsis) return { kind: 'ellipsis', text: '…' };
  if (!word) return { kind: mark === BOARD ? 'board' : 'mark', text: mark };
  if (/^[a-z]$/i.test(word)) return { kind: 'letter', text: word };
  return { kind: KNOWN_NAMES.has(word.toLowerCase()) ? 'name' : 'word', text: word };
}
