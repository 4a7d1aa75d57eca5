// Rules that recognize a remark below a list. Such text reads as moves, but only comments on the
// list.
import type { Attempt } from '../../../puzzle/board.js';
import type { List } from './list.js';

type Rule = (list: List, earlier: List) => boolean;

export const REMARK_RULES: Rule[] = [
  showsFormat, //       moves = [[disk, from, to], ...]
  repeatsPrompt, //     Again? (y/n)
  isTally, //           Disk 2 moved 2 times
  isSummary, //         Top two: A → B (3 moves)
  quotesMoves, //       The key moves are A→B and A→C
  checksNamedList, //   To check: A→C is legal. Then A→B…
];

function showsFormat(list: List, earlier: List): boolean {
  return list.isNamed && earlier.isNamed && !list.layout;
}

function repeatsPrompt({ played, layout, isNamed }: List): boolean {
  const pairs = new Set(played.moves.map(({ from, to }) => from + to));
  const namesPeg = /[A-H]/.test([...pairs].join());
  return pairs.size === 1 && !namesPeg && !layout?.sample.notation && !isNamed;
}

function isTally(list: List, earlier: List): boolean {
  const isNoMove = ({ from, to }: Attempt): boolean => from === to || /[^A-H]/.test(from + to);
  return isShortNote(list, earlier) && list.played.moves.some(isNoMove);
}

function isSummary(list: List, earlier: List): boolean {
  return isShortNote(list, earlier) && /\d moves?\b/.test(list.first.record.text);
}

/**
 * A short note may quote moves of the solution. If it starts from the peg where the smallest disk
 * ended, it may continue the list instead.
 */
function quotesMoves(list: List, earlier: List): boolean {
  const { moves } = list.played;
  const mayGoOn = list.stop !== undefined || moves[0]?.from === earlier.played.position.at(-1);
  return (
    isShortNote(list, earlier) && !mayGoOn && pairsOf(earlier.played.moves).includes(pairsOf(moves))
  );
}

/**
 * A model may check its answer move by move. Such a check may skip moves, which its numbers show,
 * or be readable only in part.
 */
function checksNamedList(list: List, earlier: List): boolean {
  const { played, step = 0, moveWithin, moveBelow } = list;
  if (!earlier.isNamed || !isShorter(list, earlier)) return false;
  const compared = (moveWithin ?? moveBelow) ? played.moves.slice(0, 1) : played.moves;
  return step > played.length || pairsOf(earlier.played.moves).includes(pairsOf(compared));
}

function isShorter({ played, isNamed }: List, earlier: List): boolean {
  return !isNamed && !played.isComplete && played.length < earlier.played.length;
}

/** Whether the list is below a solution, and has under half as many moves. */
function isShortNote(list: List, earlier: List): boolean {
  return (
    earlier.played.passes &&
    isShorter(list, earlier) &&
    2 * list.played.length < earlier.played.length
  );
}

function pairsOf(moves: readonly Attempt[]): string {
  return moves.map(({ from, to }) => `${from}${to} `).join('');
}
