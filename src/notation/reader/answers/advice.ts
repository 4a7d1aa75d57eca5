import { isCutFrom, lacksAValue } from '../lines/likeness.js';
import { lineParser } from '../lines/line.js';
import { OPENING_LENGTH, type Task } from '../reader.js';
import { AnswerReader } from './answer-reader.js';
import { NO_LIST } from './unnamed-lists.js';

const LONG_SENTENCE = /(?: \p{L}+){10}/u;

/** Whether a plain list that was refused at `badLine` would be read as an answer, to judge by its opening. */
export function wouldExtractHelp(opening: string, badLine: number, task: Task): boolean {
  const reader = new AnswerReader(task);
  reader.write(`${opening}\n`);
  const { refusal, stoppedAt, replay } = reader.end();
  if (opening.length >= OPENING_LENGTH) {
    // Long reasoning comes before its list.
    return LONG_SENTENCE.test(opening) && (!refusal || refusal === NO_LIST);
  }
  if (refusal || stoppedAt || !replay.firstMove) return false;

  // It is no help to have a broken move taken for prose.
  const parse = lineParser(task);
  const lines = opening.split(/\r\n?|\n/);
  const bad = parse(lines[badLine - 1] ?? '');
  const move = parse(lines[replay.firstMove.line - 1] ?? '');
  return bad.shape === move.shape || !(isCutFrom(bad, move) || lacksAValue(bad, move));
}
