import { OPENING_LENGTH, type Task } from '../reader.js';
import { AnswerReader } from './answer-reader.js';
import { NO_LIST } from './unnamed-lists.js';

const LONG_SENTENCE = /(?: \p{L}+){10}/u;

/** Whether a body that was refused as a plain list would be read as an answer, to judge by its opening. */
export function wouldExtractHelp(opening: string, task: Task): boolean {
  const reader = new AnswerReader(task);
  reader.write(`${opening}\n`);
  const { refusal, stoppedAt, replay } = reader.end();
  if (opening.length < OPENING_LENGTH) return !refusal && !stoppedAt && replay.length > 0;
  // Long reasoning comes before its list.
  return LONG_SENTENCE.test(opening) && (!refusal || refusal === NO_LIST);
}
