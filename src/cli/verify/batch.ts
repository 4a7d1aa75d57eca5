import type { Readable } from 'node:stream';
import { movesText } from '../../grading/input/move-list.js';
import { toQuery } from '../../protocol/wire.js';
import { parseJsonObject } from '../../protocol/json.js';
import { invalidRequest, type Problem } from '../../protocol/problems.js';
import { verifyQuery } from '../../protocol/queries.js';
import { grade, open } from './grade.js';
import { failure, type Result } from './result.js';
import { writtenMembers } from './written-members.js';

/** A row's own id, and what a task has beside its puzzle. */
const OWN_KEYS = ['id', 'prompt', 'answer', 'totalMoves'];
const PARAMETERS = ['puzzle', ...Object.keys(verifyQuery.shape)].map((key) => key.toLowerCase());
/** No real row comes near it, and some thousands would overflow the stack. */
const MOST_DEPTH = 100;
const EXAMPLE = '{"id":1,"disks":2,"moves":"AB AC BC"}';

/** A result for each line that is not blank, in order. */
export async function* gradeBatch(file: string, flags: object, page?: URL): AsyncGenerator<Result> {
  let line = 0;
  let isEmpty = true;
  try {
    for await (const text of linesOf(open(file))) {
      line++;
      const row = text.trim();
      if (!row) continue;
      isEmpty = false;
      yield await gradeRow(file, line, row, flags, page);
    }
    // A failed export must not pass as a batch in which all went well.
    if (isEmpty) throw invalidRequest([{ field: 'batch', detail: 'The batch has no rows.' }]);
  } catch (error) {
    yield { file, ...failure(error) };
  }
}

/** Not `readline`, which in Node 24 also breaks at the U+2028 that a JSON string may hold. */
async function* linesOf(input: Readable): AsyncGenerator<string> {
  let unended = '';
  for await (const piece of input.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = piece.split('\n');
    lines[0] = unended + lines[0];
    unended = lines.pop() ?? '';
    yield* lines;
  }
  yield unended;
}

async function gradeRow(
  file: string,
  line: number,
  text: string,
  flags: object,
  page?: URL,
): Promise<Result> {
  const refuse = (field: string, cause: string): Problem =>
    invalidRequest([{ field, detail: `Line ${line} of the batch ${cause}.` }]);
  const row = parseJsonObject(text);
  const { moves, ...fields } = row ?? {};
  const members = writtenMembers(row ? text : '{}', 'moves');
  const source = { file, members, extra: new Map([...members].filter(([key]) => isExtra(key))) };

  try {
    if (!row) {
      throw refuse('row', `is no JSON object. Write one a line, in UTF-8, such as ${EXAMPLE}`);
    }
    if (isNestedPast(MOST_DEPTH, row)) throw refuse('row', `is nested over ${MOST_DEPTH} deep`);
    const query = { ...flags, ...toQuery(parametersOf(fields)) };
    return { ...source, ...(await grade(query, bodyOf(moves, refuse), page)) };
  } catch (error) {
    return { ...source, ...failure(error) };
  }
}

function isNestedPast(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isNestedPast(depth - 1, inner));
}

/** Refuses only once it is read, so that a row with no reply still has its puzzle in a sheet. */
function* bodyOf(
  moves: unknown,
  refuse: (field: string, cause: string) => Problem,
): Generator<string, void, void> {
  if (moves === undefined) throw refuse('moves', `needs moves, such as ${EXAMPLE}`);
  yield movesText(moves);
}

/** `first_peg` counts too, and is then refused: to carry it through would grade another puzzle. */
function isParameter(key: string): boolean {
  return PARAMETERS.includes(key.toLowerCase().replaceAll(/[_-]/g, ''));
}

function isExtra(key: string): boolean {
  return !isParameter(key) && !OWN_KEYS.includes(key);
}

function parametersOf({ puzzle, ...fields }: Record<string, unknown>): object {
  const isObject = typeof puzzle === 'object' && !Array.isArray(puzzle);
  const given = [
    ...Object.entries(isObject ? (puzzle ?? {}) : { puzzle }),
    ...Object.entries(fields).filter(([key]) => isParameter(key)),
  ];
  // A data frame writes null for what a row leaves out.
  return Object.fromEntries(given.filter(([, value]) => value !== null));
}
