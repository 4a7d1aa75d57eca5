// The tokens that are not words. No pattern looks more than 64 characters ahead, or past a line end.
import type { Kind, Token } from './token.js';

export const NEWLINE: Token = { kind: 'newline', text: '\n' };

/** The codes with which a terminal colours text, or clears its screen. */
// oxlint-disable-next-line no-control-regex
export const TERMINAL_CODE = /\x1b\[[\d;?]{0,32}[a-z]/iy;

/** U+FFFD is what a decoder leaves of bytes that are not UTF-8, and NUL what it leaves of UTF-16. */
export const UNDECODABLE: Token = { kind: 'undecodable', text: '\uFFFD' };

export const DIGITS = Array.from({ length: 10 }, (_, digit): Token => ({
  kind: 'number',
  text: String(digit),
}));

/** Spreadsheets and data frames write whole numbers as `1.0`. */
export const ZERO_FRACTION = /\.0{1,16}(?=["',;\t\r\n\])}])/y;

/** A quotation that its line cuts off. */
export const OPEN_QUOTE: Token = { kind: 'other', text: '"' };

/** Without this, `I'm` would be two pegs. */
export const CONTRACTION = /['’][a-z]{1,8}\b/iy;

/** The rest of a word such as `Déplacer`, from its first accent. */
export const ACCENTED_ENDING = /(?:\p{Script=Latin}|[\u0300-\u036f]){1,24}/uy;

export const COMMENT_STARTS = { line: /#|\/\//y, block: /\/\*/y };
export const COMMENT_ENDS = {
  'line-comment': /[\r\n\0\uFFFD]/g,
  'block-comment': /\*\/|[\r\n\0\uFFFD]/g,
};

export const HASHES = {
  /** `#REF!` in a row's first cell must not hide the row as a comment. */
  spreadsheetError: /#(?:N\/?[AV]\b|[A-Z/0]{3,10}[!?]|#{2,16}(?=[,;\t]))/y,
  /** Heads a header's first column, or numbers a move, as in `#1: Move disk`. */
  lineOpening: /#(?=[,;]|\t[\w ]{1,20}\t|\d{1,9}[:.)]? {0,3}(?:move|dis[ck]|[a-z] ?(?:-|→|to )))/iy,
  laterColumn: /(?<=[a-z]{2}[,;\t])#(?=[,;\t\r\n])|(?<=\| {0,8})#(?= {0,8}\|)/iy,
  numberSign: /#(?=[\d,;\t])/y,
  any: /#/y,
};

/** Characters whose meaning depends on their neighbours. */
const CONTEXTUAL = '-+=>/#.`~\\\x1b';

const PUNCTUATION: [Kind, string][] = [
  ['open', '[({'],
  ['close', '])}'],
  ['separator', ',;\t'],
  ['stop', '!'],
  ['colon', ':'],
  ['bar', '|'],
];

/** By character code, the ASCII characters that are tokens by themselves. */
export const SINGLES = Array.from({ length: 128 }, (_, code): Token | undefined => {
  const text = String.fromCharCode(code);
  if (CONTEXTUAL.includes(text)) return undefined;
  if (text === '\0') return UNDECODABLE;
  return { kind: PUNCTUATION.find(([, marks]) => marks.includes(text))?.[0] ?? 'other', text };
});

/** The same between double quotes, where they are no part of JSON's structure. */
export const QUOTED_SINGLES = SINGLES.map((token): Token | undefined => {
  if (token?.kind === 'open' || token?.kind === 'close') return { kind: 'other', text: token.text };
  return token?.kind === 'colon' || token?.kind === 'separator'
    ? { ...token, isQuoted: true }
    : token;
});

/** The first that matches wins. */
export const PATTERNS: [Kind | 'blank', RegExp][] = [
  ['arrow', /[-=–—]{0,8}(?:>|\\u003e)|[→⟶⇒➔➜➡]|\\u2192/iy],
  ['stop', /(?<![\s.])\.(?![.\d])/y],
  ['hyphen', /(?<=[a-z\d])[-–](?!-|\d\d)/iy],
  ['number', /(?<![a-z\d])-\d{1,16}/iy],
  ['dash', /(?:[–—•+]|--?)(?![-+\d])/y],
  ['equals', /=(?!=)/y],
  // A code fence's language is no text of the list.
  ['blank', /(?:`{3,8}|~{3,8}) ?[\w+#-]{0,20}(?= {0,8}[\r\n])|`{1,16}/y],
  ['blank', /[^\S\t\r\n]|[‘’“”„\u200B]|\uFE0F/y],
  ['blank', TERMINAL_CODE],
  ['bar', /[│║]/y],
  ['undecodable', /\uFFFD/y],
  ['other', /\\["\\]|\p{L}[\p{L}\p{M}]{0,31}|([-+=./~])\1{0,15}|./suy],
];
