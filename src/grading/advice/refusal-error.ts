// Turns a refusal into the error that the caller gets, with advice on what to do.
import { option, worded, type Message, type WordedError } from '../../puzzle/message.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { listed, quote } from '../../puzzle/wording.js';
import { shortened, UnreadableMoves, type Refusal } from '../reader/refusal.js';
import type { Advice } from './suggest.js';

const NO_OPTION_FOUND = worded` No options were found that read this text. Put "Final answer:" above the whole list that counts and nothing below it, with each move written like "Move disk 1 from A to C". Or give a ${option('pattern')} of your own: a line with {from}, {to} and {disk} in place of its values.`;

/**
 * @param legalMoves The number of legal moves in the whole list, including any after the refused
 * line.
 */
export function errorFor(
  refusal: Refusal,
  legalMoves: number,
  advice: Advice | undefined,
): WordedError {
  const { detail, line, option: needed, movesBefore } = refusal;
  if (needed === 'firstPeg') return new PuzzleError(needed, detail);

  const movesAbove = Math.min(legalMoves, movesBefore);
  if (advice) {
    const { suggestion } = advice;
    const advised = suggestion.pattern === undefined ? needed : 'pattern';
    return new UnreadableMoves(
      worded`${detail} ${describe(advice, refusal)}`,
      line,
      movesAbove,
      advised,
      suggestion,
    );
  }
  const wording = needed === 'pattern' ? worded`${detail}${NO_OPTION_FOUND}` : detail;
  return new UnreadableMoves(wording, line, movesAbove, needed);
}

/** The options are a guess, so the user is told what they assume. */
function describe({ suggestion, result }: Advice, { line }: Refusal): Message {
  const { pattern = [], ...others } = suggestion;
  const options = [
    ...Object.entries(others).map(([name, value]) => option(name, value)),
    ...[pattern].flat().map((each) => option('pattern', each)),
  ];
  const { played, unmatchedLines, selector } = result;
  const [first] = selector.best?.listed ?? [];
  const lastPeg = suggestion.pegNames?.split(',').at(-1);
  const assumptions = [
    `${quote(shortened(first?.text ?? ''))} is a move from ${first?.from} to ${first?.to}`,
    lastPeg && `${quote(lastPeg)} is the last peg`,
    unmatchedLines.some((unmatched) => unmatched.line === line) && `line ${line} is no move`,
  ].filter((each) => typeof each === 'string');
  const mayBeSwapped =
    suggestion.pattern !== undefined && played.hasFault && played.legalMoves === 0;
  const otherWay = mayBeSwapped ? ' If that move goes the other way, swap {from} and {to}.' : '';
  return worded`If ${listed(assumptions)}, it can be read with ${options.flatMap((each) => [' ', each]).slice(1)}.${otherWay}`;
}
