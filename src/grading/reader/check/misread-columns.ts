// Where no known word says which value is which, a list that breaks a rule may have been misread.
import type { List } from '../find/list.js';
import { Legend } from '../learn/legend.js';
import type { Blank, Entry } from '../lex/record.js';
import { refusalAt, type Refusal } from '../refusal.js';
import type { Brief } from '../brief.js';

const UNCLEAR = 'it is not clear which of these values are the disk, its old peg and its new one.';

/** @param others The entries that are none of its moves. */
export function misreadColumns(list: List, others: Entry[], brief: Brief): Refusal | undefined {
  const { layout, sheet, first } = list;
  if (!layout || !sheet.hasFault || sheet.length < 3 || first.brackets?.isNamed) return undefined;
  const { sample, columns, entries } = layout.main;
  const { blanks, words, isKnown } = sample;
  const rows = entries.map(({ record }) => record.blanks.map(({ value }) => value));
  const varies = (at: number): boolean => rows.some((row) => row[at] !== rows[0]?.[at]);
  const isLegalAs = (from = 0, to = 0): boolean => {
    const moves = rows.map((row) => ({ from: String(row[from]), to: String(row[to]) }));
    return new Legend(brief, moves).legalRun(moves) === Math.max(rows.length, 3);
  };
  const isOtherMove = (from: number, to: number): boolean =>
    (from !== columns.from || to !== columns.to) &&
    ![from, to].includes(columns.step ?? -1) &&
    isLegalAs(from, to);
  const isLeftOut = ({ kind, label }: Blank, at: number): boolean =>
    kind !== 'number' && !label && at !== columns.from && at !== columns.to && varies(at);
  const isInItsWords = ({ record }: Entry): boolean =>
    record.blanks.length === blanks.length && record.words[0] === (words[0] ?? '');
  const isLabelled = ['from', 'to'].every((end) => blanks.some(({ label }) => label === end));
  const isGuess = columns.from === undefined || !(isKnown || isLabelled);
  const earlyFault = sheet.legalMoves < 2 ? sheet.grader.fault?.reason : undefined;
  const loneValues = others.filter(({ record }) => !record.words[0] && record.blanks.length === 1);
  const isWhole = sheet.length >= sheet.solution.totalMoves;

  const signs = [
    // `(0, 0, 0)` is a position.
    earlyFault === 'same-peg' && words.length === 0 && blanks.length > 2,
    // `| 2 1` is a row of a drawing, between `| 3` and `| 1`.
    words.length === 0 && loneValues.length >= sheet.length,
    // `disk {n} from {src} to {dst}` names variables, and not pegs.
    /\{\w+\}/.test(sample.text) && !blanks.some((_, at) => varies(at)),
    // The 3 of `Krążek 3 z A na C` is the depth of the call.
    columns.isDiskGuessed && sheet.legalMoves < 3 && isWhole && isLegalAs(columns.from, columns.to),
    // Any two of the pegs in `Zug A B C` may be the move's.
    blanks.some(isLeftOut),
    // `Ring 1 nach C von A`, or `ring 1 => (A, C)` as a disk and where it goes.
    isGuess && ['no-such-peg', 'same-peg', 'empty-peg'].includes(earlyFault ?? ''),
    // `SET BLOCK1 BLOCK2` was passed over, and `SET BLOCK1 PEG2` played.
    isGuess && others.some(isInItsWords),
    // Two other values make legal moves: `Shift disc 1 to 3`
    isGuess && blanks.some((_, from) => blanks.some((_, to) => isOtherMove(from, to))),
  ];
  return signs.includes(true) ? refusalAt(first, UNCLEAR, 0, 'pattern') : undefined;
}
