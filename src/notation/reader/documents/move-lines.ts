import { FieldFilter } from '../grammar/fields.js';
import { ListParser } from '../grammar/list.js';
import { Preamble } from '../grammar/preamble.js';
import { KNOWN_NAMES_PATTERN, patternOf } from '../peg-names.js';
import type { Task } from '../reader.js';
import { Tokenizer } from '../tokens/tokenizer.js';

/** What may follow a move on its line: a remark in brackets or after a dash, or a board. */
const REMARK =
  /(?<=[\w.*]) {0,4}(?:\((?![\d ]*\))| [-–—] |[|:] ?(?=\W{0,4}A\b)|(?:[→|] )?(?:A ?[:=] ?)?\[).*$/;

/** Three or more arrows in a row, within a sentence. */
const CHAIN = /\b(?:\w ?(?:-{1,2}>|=>|→) ?\w\b[,; ]{0,3}(?:(?:and|then) ){0,2}){3,}/;

/** Returns the function that finds the moves in one line of an answer, in a notation that the grammar knows. */
export function moveSpotter(
  task: Task,
): (text: string) => { text: string; moves: number } | undefined {
  const given = patternOf(task.pegNames, 'y');
  return (text) => {
    const chain = CHAIN.exec(text)?.[0].replace(/\band\b/g, '');
    for (const candidate of new Set([text, text.replace(REMARK, ''), chain ?? text])) {
      const moves =
        countMoves(candidate, task, given) || countMoves(candidate, task, KNOWN_NAMES_PATTERN);
      // Several moves in brackets are a list of their own.
      if (moves === 1 || (moves > 1 && !candidate.includes('['))) return { text: candidate, moves };
    }
    return undefined;
  };
}

/** 0 if the line holds anything else. */
function countMoves(text: string, { pegs }: Task, names: RegExp | undefined): number {
  let moves = 0;
  const parser = new ListParser(() => moves++);
  const firstStage = new Preamble(new FieldFilter(parser));
  const tokenizer = new Tokenizer(pegs, names);
  tokenizer.cursor.feed(`${text}\n`);
  for (let token = tokenizer.next(); token; token = tokenizer.next()) {
    if (firstStage.accept(token)) return 0;
  }
  return parser.brackets === '' ? moves : 0;
}
