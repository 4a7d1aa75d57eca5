// The text to grade, from whatever a caller gives as `moves`.
import { option, worded } from '../../puzzle/message.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { quote } from '../../puzzle/wording.js';
import { failureOf, isConversation, turnsIn, type Turn } from './saved-reply.js';

export interface Answer {
  readonly text: string;
  /** What else the model said in a conversation: its earlier turns, and its tool calls. */
  readonly earlierTurns: readonly string[];
  /** A token limit stopped the reply. */
  readonly isCutOff: boolean;
}

export const CUT_OFF = 'The reply was cut off by a token limit.';

export const SPREAD_OVER_TURNS = worded`The moves are spread over several turns of the conversation, or are not in its last text. Give a ${option('pattern')} to read every turn and tool call in order, or pass the one text that counts.`;

/** Throws a `PuzzleError` if there is nothing to grade. With a pattern, every turn is part of the text. */
export function answerIn(moves: unknown, hasPattern: boolean): Answer {
  if (typeof moves === 'string') return { text: moves, earlierTurns: [], isCutOff: false };
  const turns = turnsIn(moves);
  const isIterable = !turns && Symbol.iterator in Object(moves);
  const list = isIterable ? [...(moves as Iterable<unknown>)] : undefined;
  if (list && !isConversation(list)) return answerIn(JSON.stringify(list), hasPattern);

  const failure = failureOf(moves);
  if (failure) {
    throw invalid(`records a request that did not finish: ${quote(failure)}. Send it again.`);
  }
  const last = turns?.at(-1);
  if (!turns || !last) {
    throw invalid(
      `must be text, a list of moves, or a chat API's reply with the model's message in it; got ${quote(moves)}. Pass the answer's text.`,
    );
  }

  const { text, toolCalls, isCutOff } = last;
  if (hasPattern) return { text: turns.map(wholeText).join('\n'), earlierTurns: [], isCutOff };
  if (toolCalls.length > 0 && text.trim() === '' && !isCutOff) {
    throw invalid(
      'is a reply whose answer is only a tool call. Give a pattern to read its arguments.',
    );
  }
  return { text, earlierTurns: [...turns.slice(0, -1).map(wholeText), ...toolCalls], isCutOff };
}

/**
 * Whether a later turn may continue this turn's moves. After a solution or an illegal move, a later
 * turn starts again.
 */
export function mayBeContinued({
  verdict,
  legalMoves,
}: {
  verdict: string;
  legalMoves: number;
}): boolean {
  return verdict === 'unfinished' && legalMoves > 0;
}

export function passes({ verdict }: { verdict: string }): boolean {
  return verdict === 'optimal' || verdict === 'solved';
}

/** Sets the cause to `cut-off` if a token limit stopped the reply and it does not pass. */
export function withCutOff<Reply extends { verdict: string; feedback: { text: string } }>(
  reply: Reply,
  isCutOff: boolean,
): Reply {
  if (!isCutOff || passes(reply)) return reply;
  return { ...reply, feedback: { text: `${CUT_OFF} ${reply.feedback.text}`, cause: 'cut-off' } };
}

function wholeText({ text, toolCalls }: Turn): string {
  return [text, ...toolCalls].filter(Boolean).join('\n');
}

function invalid(reason: string): PuzzleError {
  return new PuzzleError('moves', `moves ${reason}`);
}
