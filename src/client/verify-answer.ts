// Grades a saved chat reply over HTTP. `/v1/verify` takes only text, so the client itself handles
// earlier turns and token limits.
import {
  mayBeContinued,
  passes,
  SPREAD_OVER_TURNS,
  withCutOff,
  type Answer,
} from '../grading/input/answer.js';
import { renderMessage } from '../puzzle/message.js';
import { HanoiError } from './error.js';

interface Reply {
  verdict: string;
  legalMoves: number;
  feedback: { text: string };
}

export async function verifyAnswer<Graded extends Reply>(
  { text, earlierTurns, isCutOff }: Answer,
  send: (text: string) => Promise<Graded>,
): Promise<Graded> {
  const reply = await send(text);
  for (const turn of passes(reply) ? [] : earlierTurns) {
    if (await send(turn).then(mayBeContinued, isUnreadable)) throw spreadOverTurns();
  }
  return withCutOff(reply, isCutOff);
}

function isUnreadable(error: unknown): true {
  if (error instanceof HanoiError && error.status === 400) return true;
  throw error;
}

function spreadOverTurns(): HanoiError {
  return new HanoiError({
    title: 'Unreadable moves',
    status: 400,
    code: 'unreadable-moves',
    detail: renderMessage(SPREAD_OVER_TURNS),
    line: 1,
    legalMoves: 0,
  });
}
