// The words that the reader knows. Any other wording is learned from the list itself.
const split = (words: string): string[] => words.split(' ');

export const PEG_WORDS = split(
  'peg rod pole tower stack post pillar column needle spindle stick pin',
);
export const DISK_WORDS = split('disk disc ring');
export const DISKS_WORDS = split('disks discs rings discos disques');
export const FROM_WORDS = split('from source src origin start');
export const TO_WORDS = split('to onto into target destination dest dst end');
export const STEP_WORDS = split('step turn index');
export const VERBS = split('move moves moved moving take put place transfer');

/** Words that only say that a number follows, as in "disk number 3". */
export const NUMBER_WORDS = split('number num no nr id');

/** Words that do not affect a move's meaning. */
export const FILLERS = split(
  'the top topmost then first next now finally lastly and back small smaller smallest medium large larger largest big bigger biggest',
);

const MIDDLE = 'middle mid center centre centro medio meio milieu mitte';

/** Names for A, B and C, in English, Spanish, Portuguese, French and German. */
export const PLACES = [
  'left izquierda esquerda gauche links',
  MIDDLE,
  'right derecha direita droite rechts',
].map(split);

/** Names for the start, the third peg and the goal, in the same languages. */
export const ROLES = [
  'source src start origin initial begin beginning beg origen origem origine fuente fonte inicio início inicial départ depart début quelle anfang',
  `auxiliary auxilliary auxillary auxilary aux spare helper help temporary temp tmp intermediate buffer extra via auxiliar intermedio intermediário intermediario temporal temporário trabalho auxiliaire intermédiaire intermediaire temporaire hilf hilfe ablage zwischen ${MIDDLE}`,
  'destination dest dst target goal end final finish destino fin fim arrivée arrivee cible ziel ende',
].map(split);

/** The initials of `PLACES` and `ROLES`, as in `L -> R` and `S -> D`. */
export const PLACE_INITIALS = ['l', 'm c', 'r'].map(split);
export const ROLE_INITIALS = ['s o q i f', 'a h i t m e v', 'd t g e f z'].map(split);

export const KNOWN_NAMES = [...new Set([...PLACES, ...ROLES].flat())];

/** A pattern for an arrow to the right: typed, drawn, escaped in JSON, or in LaTeX. */
export const ARROW = String.raw`[-=–—─]{0,8}(?:[>►▶]|\\u003e)|[→⟶⇒➔➜➡]|\\u2192|\\(?:to|(?:long)?[rR]ightarrow)\b`;

/** A time of day, as in `09:41:07 A->B`, or a number with decimals. */
export const TIME = /\b\d{1,9}(?:[.:]\d{2,9}){1,3}/g;

/** Matches the "n-1" of a program's source or of a plan. A list of moves never has it. */
export const RECURSION = /\bn ?[-−] ?1\b/i;

/**
 * The scripts in which word boundaries are checked. Scripts without spaces, such as Chinese, have
 * none.
 */
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
const WITHIN_WORD = new RegExp(String.raw`(?<=${LETTER})${LETTER}|(?<=\d)\d`, 'uy');

/** Whether an index of a text is between two letters, or between two digits. */
export function isWithinWord(text: string, at: number): boolean {
  WITHIN_WORD.lastIndex = at;
  return WITHIN_WORD.test(text);
}

/**
 * Whether a line is about several disks, like `Move the top 4 disks from A to B`. Such a line is a
 * plan or a title, not a move.
 */
export function isAboutSeveralDisks(words: readonly string[]): boolean {
  return words.some((word) => word === 'tower' || DISKS_WORDS.includes(word));
}

/** A pattern for any one of these words, which must be plain letters. */
export function anyOf(words: readonly string[]): string {
  const longestFirst = words.toSorted((one, other) => other.length - one.length);
  return `(?:${longestFirst.join('|')})`;
}

export const PEG_WORD = anyOf(PEG_WORDS);

/** What `NameSet.mask` writes over a name. Unicode reserves these two characters for such use. */
export const MASKED_NAME = { first: '\uFDD0', rest: '\uFDD1', pattern: String.raw`\uFDD0\uFDD1*` };

/** Patterns for a bare peg name, and for the start and the end of a word or a masked name. */
export const PEG_NAME = String.raw`${MASKED_NAME.pattern}|${anyOf(KNOWN_NAMES)}|[a-z]|\d`;
export const WORD_START = String.raw`(?:\b|(?=\uFDD0))`;
export const WORD_END = String.raw`(?:\b|(?<=[\uFDD0\uFDD1]))`;
