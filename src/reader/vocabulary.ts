// The English that the reader knows. Any other wording is learned from the list itself.
const split = (words: string): string[] => words.split(' ');

export const PEG_WORDS = split(
  'peg rod pole tower stack post pillar column needle spindle stick pin',
);
export const DISK_WORDS = split('disk disc ring');
export const FROM_WORDS = split('from source src origin start');
export const TO_WORDS = split('to onto into target destination dest dst end');
export const STEP_WORDS = split('step turn index');
export const VERBS = split('move moves moved moving take put place transfer');

/** These only say that a number follows. */
export const NUMBER_WORDS = split('number num no nr id');

/** These change nothing about a move. */
export const FILLERS = split(
  'the top topmost then first next now finally lastly and back small smaller smallest medium large larger largest big bigger biggest',
);

const MIDDLE = split('middle mid center centre');

/** Names for A, B and C. */
export const PLACES = [['left'], MIDDLE, ['right']];

/** Names for the start, the third peg and the goal. */
export const ROLES = [
  split('source src start origin initial begin beginning beg'),
  split(
    'auxiliary auxilliary auxillary auxilary aux spare helper help temporary temp tmp intermediate buffer extra via',
  ).concat(MIDDLE),
  split('destination dest dst target goal end final finish'),
];

export const KNOWN_NAMES = [...new Set([...PLACES, ...ROLES].flat())];

/** A pattern for an arrow to the right: typed, escaped in JSON, or in LaTeX. */
export const ARROW = String.raw`[-=–—]{0,8}(?:>|\\u003e)|[→⟶⇒➔➜➡]|\\u2192|\\(?:to|(?:long)?[rR]ightarrow)\b`;

/** A pattern for any one of these words. */
export function anyOf(words: readonly string[]): string {
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return `(?:${escaped.sort((one, other) => other.length - one.length).join('|')})`;
}

export const PEG_WORD = anyOf(PEG_WORDS);
const KNOWN_NAME = anyOf(KNOWN_NAMES);

/** A pattern for a peg, with no word before it. */
export function pegPattern(pegNames: readonly string[]): string {
  return `${pegNames.length > 0 ? `${anyOf(pegNames)}|` : ''}${KNOWN_NAME}|[a-z]|\\d`;
}
