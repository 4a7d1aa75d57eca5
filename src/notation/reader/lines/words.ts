// All the words that are looked for in a line, beside the grammar's and the names of pegs. No wording
// needs them to be read: they only tell a move from what stands around it.

export const DISK = /^(?:dis[ck][oa]?|disque|scheibe|schijf|plate|диск)$/i;

/** Comes before the spare peg, which is no part of a move. */
export const VIA = /^(?:via|using|with|through|aux\p{L}*|usando|utilizando|über|mit|через)$/iu;

/** Words with which a writer varies sentences that say the same. */
export const FLOURISH =
  /^(?:first|then|next|now|finally|lastly)(?:, | (?=move))|\b(?:small|medium|large?|bigg?)(?:e?st|er)? (?=dis[ck]\b)/gi;

/** `Start: A, Target: C` and `Goal: A -> C` state the puzzle. */
export const STATES_PUZZLE =
  /\b(?:start|source|origin|target|destination|goal|task|problem|puzzle|hanoi|dis[ck]s|n(?= ?=))\b/i;

/** In `Move 1 disk`, the number may say how many disks, and not which. */
export const ONE_DISK = /\b1 dis[ck]\b/i;

// The rest are matched against a line's shape, where # is a number and @ may be a peg.

/** The puzzle's name, disks in the plural, or a power such as `2^n`. */
export const WHOLE_PUZZLE =
  /hano[iïí]|hanói|ханой|[汉漢] [诺諾]|ハ ノ イ|하 노 이|\b(?:dis[ck]s|rings|plates|discos|disques|dischi|scheiben|schijven)\b|диск(?:ов|а|и)|# [个個枚개]|# \^ [@#]/;

/** `Move 2 disks from A to B` traces a call. */
export const TRACE = /# (?:dis[ck]s|discos)\b/;

/** `A: 3 2`, `Tower 1 = [3]`, `A | 3 2   B | 1`: each peg, then its disks. */
export const LABELLED_STACKS =
  /^(?:(?:\p{L}+ ){0,2}@|(?:peg|rod|tower|pole|stack|torre|tour|turm) #) [:=|[](?: [^@\p{L}→←…]| empty| (?:\p{L}+ )?@ [:=|[])*$/u;

/** Says that moves are left out. */
export const OMISSION = /^(?:\( )?…|\b(?:etc|so on|omitted)\b|# more\b/;
export const MAY_OMIT = /…|\b(?:more|remaining|repeat)\b/;
