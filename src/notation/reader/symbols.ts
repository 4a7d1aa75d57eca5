// The tokens that are not words. No pattern looks more than 40 characters ahead, or past a line end.
import type { Kind, Token } from './vocabulary.js';

export const NEWLINE: Token = { kind: 'newline', text: '\n' };
export const COLON: Token = { kind: 'colon', text: ':' };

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

export const COMMENT_STARTS = { line: /#|\/\//y, block: /\/\*/y };
export const COMMENT_ENDS = { line: /[\r\n\0\uFFFD]/g, block: /\*\/|[\r\n\0\uFFFD]/g };

export const HASHES = {
  /** `#REF!` in a row's first cell must not hide the row as a comment. */
  spreadsheetError: /#(?:N\/?[AV]\b|[A-Z/0]{3,10}[!?]|#{2,16}(?=[,;\t]))/y,
  /** Heads a header's first column, or numbers a move, as in `#1: Move disk`. */
  lineOpening: /#(?=[,;]|\t[\w ]{1,20}\t|\d{1,9}[:.)]? {0,3}(?:move|dis[ck]|[a-z] ?(?:-|→|to )))/iy,
  laterColumn: /(?<=[a-z]{2}[,;\t])#(?=[,;\t\r\n])/iy,
  numberSign: /#(?=[\d,;\t])/y,
  any: /#/y,
};

/** Characters whose meaning depends on their neighbours. */
const CONTEXTUAL = '-+=>/#.`~\\';

const PUNCTUATION: [Kind, string][] = [
  ['open', '[({'],
  ['close', '])}'],
  ['separator', ',;\t'],
  ['stop', '!'],
];

/** By character code, the ASCII characters that are tokens by themselves. */
export const SINGLES = Array.from({ length: 128 }, (_, code): Token | undefined => {
  const text = String.fromCharCode(code);
  if (CONTEXTUAL.includes(text)) return undefined;
  if (text === ':') return COLON;
  if (text === '\0') return UNDECODABLE;
  return { kind: PUNCTUATION.find(([, marks]) => marks.includes(text))?.[0] ?? 'other', text };
});

/** The same between double quotes, where brackets and colons are no part of JSON's structure. */
export const QUOTED_SINGLES = SINGLES.map((token): Token | undefined => {
  if (token?.kind === 'open' || token?.kind === 'close') return { kind: 'other', text: token.text };
  return token === COLON ? { ...COLON } : token;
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
  ['undecodable', /\uFFFD/y],
  ['other', /\\["\\]|\p{L}{1,16}|([-+=./~])\1{0,15}|./suy],
];
