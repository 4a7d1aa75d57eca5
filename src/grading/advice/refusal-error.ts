// Turns a refusal into the error that the caller gets, with advice on what to do.
import { option, say, type Message, type WordedError } from '../../puzzle/message.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { quote } from '../../puzzle/wording.js';
import { shortened, UnreadableMoves, type Refusal } from '../reader/refusal.js';
import type { Advice } from './suggest.js';

const NO_OPTION_FOUND = say` No options were found that read this text. Put "Final answer:" above the whole list that counts and nothing below it, with each move written like "Move disk 1 from A to C". Or give a ${option('pattern')} of your own: a line with {from}, {to} and {disk} in place of its values.`;

/** @param legalMoves How many of the list's moves are legal, wherever they stand. */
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
      say`${detail} ${describe(advice)}`,
      line,
      movesAbove,
      advised,
      suggestion,
    );
  }
  const wording = needed === 'pattern' ? say`${detail}${NO_OPTION_FOUND}` : detail;
  return new UnreadableMoves(wording, line, movesAbove, needed);
}

/** The options are a guess, so the user is shown how they read the first move. */
function describe({ suggestion: { pattern = [], ...others }, result }: Advice): Message {
  const options = [
    ...Object.entries(others).map(([name, value]) => option(name, value)),
    ...[pattern].flat().map((each) => option('pattern', each)),
  ];
  const listed = options.flatMap((each) => [' ', each]).slice(1);
  const [first] = result.choice.best?.listed ?? [];
  const move = `${quote(shortened(first?.text ?? ''))} is a move from ${first?.from} to ${first?.to}`;
  return say`If ${move}, it can be read with ${listed}.`;
}
