// Splits text into lexemes: words, values and punctuation.
import type { NameSet } from '../name-set.js';
import * as words from '../vocabulary.js';
import { anyOf, ARROW, MASKED_NAME, TIME } from '../vocabulary.js';
import type { Token, Label } from './record.js';

export interface Lexeme {
  readonly kind: Token['kind'] | 'word' | 'verb' | 'label' | 'peg' | 'filler' | 'arrow' | 'mark';
  readonly text: string;
  /**
   * The label that it gives the next value. Some words, such as "source", may also be a peg's name.
   */
  readonly label?: Label;
  readonly isLowerCase: boolean;
  /** Whether it is a number with a letter before it, such as `T2`. */
  readonly isPrefixed: boolean;
}

/** Replacements that simplify the text before it is split. */
const REWRITES: [RegExp, string][] = [
  // HTML tags are removed, as in `<li>A to C</li>`. Other angle brackets hold a value, as in
  // `<A> to <C>`.
  [
    /<\/\w{1,9}>|\/>|<(?:[pbi](?=>[^<]*<\/)|p(?= )|(?<=^<)p|h\d|html|head|title|body|[uo]l|li|div|span|font|pre|code|strong|em|t[dr])\b[^<>]*>/g,
    '',
  ],
  [/<(\w[\w ]*)>/g, ' $1 '],
  // LaTeX's `\text{A}` becomes `{A}`, and a data frame's `1.0` becomes `1`.
  [/\\(?:text\w*|mathrm|quad)|\.0+\b/g, ''],
  [TIME, ''],
  // An arrow may carry the disk's number: `A -1-> C`.
  [/-(\d+)-+>(.*)/g, '-> $2 (disk $1)'],
  [/\b([A-H])to([A-H])\b/g, '$1 to $2'], // AtoC
  [/\b([A-H])['’]\p{Ll}+/gu, '$1'], // A'den
];
const NEEDS_REWRITE = /[<\\]|\/>|\d[.:]\d|\d-+>|to[A-H]|[A-H]['’]/;
/**
 * Latin letters. A zero byte counts too, so that UTF-16 with no byte order mark is not read as
 * single peg letters.
 */
const LATIN = String.raw`[\p{sc=Latin}\p{M}\0]`;
const LEXEME = new RegExp(
  [
    ARROW,
    '<-+|[←⟵⇐]',
    String.raw`(?<=[,[(] ?)-\d+|\d+(?:st|nd|rd|th)?`, // [1, -1, 2], 2nd
    String.raw`(?<!${LATIN})[I-Zi-zDd]\d+`, // T2, d1
    // A variable, such as `start1`.
    `${anyOf([...words.FROM_WORDS, ...words.TO_WORDS])}\\d+\\b`,
    // `TowerA` is two lexemes. `I'm` is one, and so is a word with an invalid byte in it.
    String.raw`[A-Z]?[a-z]{3,}(?=[A-Z](?!${LATIN})|Move)|[A-H](?=Move)|${LATIN}+(?:['’\uFFFD][a-z]+\b)?`,
    String.raw`(?:(?!\p{sc=Latin})[\p{L}\p{M}\uFFFD])+`,
    MASKED_NAME.pattern,
    String.raw`[-–—,;:：=|()[\]{}.!?？#\t]`,
  ].join('|'),
  'gu',
);

const LABELS: [Label, string[]][] = [
  ['disk', words.DISK_WORDS],
  ['from', words.FROM_WORDS],
  ['to', [...words.TO_WORDS, 'on']],
  ['via', ['using', 'via', 'through', 'über', 'aux', 'auxiliary', 'spare', 'helper']],
  ['step', words.STEP_WORDS],
  ['count', words.DISKS_WORDS],
];

const VOCABULARY = new Map<string, Lexeme>();
for (const [kind, texts] of [
  ['label', LABELS.flatMap(([, each]) => each)],
  ['name', words.KNOWN_NAMES],
  ['verb', words.VERBS],
  ['peg', words.PEG_WORDS],
  ['filler', [...words.FILLERS, ...words.NUMBER_WORDS]],
] as const) {
  for (const text of texts) {
    const label = LABELS.find(([, each]) => each.includes(text))?.[0];
    VOCABULARY.set(text, lexeme(kind, text, label));
  }
}

export function lexemesOf(text: string, longNames: NameSet): Lexeme[] {
  let clean = text;
  if (NEEDS_REWRITE.test(text)) for (const rewrite of REWRITES) clean = clean.replace(...rewrite);
  // A given name may hold any character, so it is masked to keep it in one lexeme.
  const masked = longNames.mask(clean);
  let nameEnd = 0;
  return (masked.match(LEXEME) ?? []).map((each) => {
    if (!each.startsWith(MASKED_NAME.first)) return plainLexeme(each);
    nameEnd = masked.indexOf(each, nameEnd) + each.length;
    return lexeme('name', clean.slice(nameEnd - each.length, nameEnd).toLowerCase());
  });
}

function plainLexeme(text: string): Lexeme {
  const single = text.length === 1 && SINGLES[text.charCodeAt(0)];
  return single || VOCABULARY.get(text) || classify(text);
}

function lexeme(kind: Lexeme['kind'], text: string, label?: Label, isLowerCase = false): Lexeme {
  return { kind, text, label, isLowerCase, isPrefixed: false };
}

function classify(text: string): Lexeme {
  const first = text.charAt(0);
  if (first >= '0' && first <= '9') return lexeme('number', text.replace(/^0+(?=\d)|\D+/g, ''));
  const lower = text.toLowerCase();
  const known = VOCABULARY.get(lower);
  if (known) return known;
  // `d2` is a disk, and `T2` a peg.
  if (/^[a-z]\d/.test(lower)) {
    return { ...lexeme(lower < 'e' ? 'disk' : 'number', text.slice(1)), isPrefixed: true };
  }
  if (/^[a-z]$/.test(lower)) return lexeme('letter', text.toUpperCase(), undefined, text === lower);
  if (/^[\p{L}\0\uFFFD]/u.test(text)) return lexeme('word', lower, undefined, text === lower);
  if (/^-\d/.test(text)) return lexeme('number', text);
  if (/^[<←⟵⇐]/.test(text)) return lexeme('arrow', '<-', 'from');
  if (/[>►▶\\→⟶⇒➔➜➡]/.test(text)) return lexeme('arrow', '->', 'to');
  return lexeme('mark', text.normalize('NFKC'));
}

const SINGLES = Array.from({ length: 128 }, (_, code) => classify(String.fromCharCode(code)));
