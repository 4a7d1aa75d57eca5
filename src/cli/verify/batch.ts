import { LRUCache } from 'lru-cache';
import { answerIn } from '../../grading/input/answer.js';
import { isBinary, NOT_TEXT } from '../../grading/input/decoder.js';
import { parseJsonObject } from '../../protocol/json.js';
import { invalidRequest, type Problem } from '../../protocol/problems.js';
import { verifyQuery } from '../../protocol/queries.js';
import { solvedView } from '../../protocol/views.js';
import { toQuery } from '../../protocol/wire.js';
import { linesOf, type BatchLine } from './batch-lines.js';
import { assignmentOf, gradeText, open, type Assignment } from './grade.js';
import { failure, type Result } from './result.js';
import { rawMembers } from './raw-members.js';

/**
 * Keys that are neither parameters nor copied to `extra`: the row's id, and the fields that
 * `hanoi tasks` writes.
 */
const OWN_KEYS = ['id', 'prompt', 'answer', 'totalMoves'];
const PARAMETERS = ['puzzle', ...Object.keys(verifyQuery.shape)].map((key) => key.toLowerCase());
/** The deepest nesting allowed in a row. A depth of some thousands would overflow the stack. */
const MAX_DEPTH = 100;
const EXAMPLE = '{"id":1,"disks":2,"moves":"AB AC BC"}';

/** Rows often share a puzzle, which is then checked and solved only once. */
const CACHED_PUZZLES = 256;

/** A result for each line that is not blank, in order. */
export async function* gradeBatch(file: string, flags: object, page?: URL): AsyncGenerator<Result> {
  const batch = new Batch(file, flags, page);
  let lineNumber = 0;
  let isEmpty = true;
  try {
    for await (const lines of linesOf(open(file))) {
      for (const line of lines) {
        lineNumber++;
        if (!line.text) continue;
        if (isEmpty) checkFirstLine(line.text);
        isEmpty = false;
        yield batch.gradeRow(line, lineNumber);
      }
    }
    // An empty file is an error, because a failed export would otherwise exit with 0.
    if (isEmpty) throw badBatch('The batch has no rows.');
  } catch (error) {
    yield { file, ...failure(error) };
  }
}

/** A file of the wrong kind gets one message, and not one for each of its lines. */
function checkFirstLine(text: string): void {
  if (isBinary(text) || text === '\uFFFDPNG') {
    throw badBatch(`The batch cannot be read: ${NOT_TEXT}`);
  }
  if (/^\[\s*(?:\{|$)/.test(text)) {
    throw badBatch(
      "The batch is a JSON array. Write one object on each line instead, as jq -c '.[]' does.",
    );
  }
}

function badBatch(detail: string): Problem {
  return invalidRequest([{ field: 'batch', detail }]);
}

class Batch {
  readonly #file: string;
  readonly #flags: object;
  readonly #page: URL | undefined;
  readonly #assignments = new LRUCache<string, Assignment>({ max: CACHED_PUZZLES });

  constructor(file: string, flags: object, page?: URL) {
    this.#file = file;
    this.#flags = flags;
    this.#page = page;
  }

  async gradeRow({ text, isValid }: BatchLine, lineNumber: number): Promise<Result> {
    const refuse = (field: string, cause: string): Problem =>
      invalidRequest([{ field, detail: `Line ${lineNumber} of the batch ${cause}.` }]);
    const row = isValid ? parseJsonObject(text) : undefined;
    const { moves, ...fields } = row ?? {};
    const members = rawMembers(text, Object.keys(fields));
    const source = {
      file: this.#file,
      members,
      extra: new Map([...members].filter(([key]) => isExtra(key))),
    };

    let assignment: Assignment | undefined;
    try {
      if (!isValid) throw refuse('row', 'is not valid UTF-8. Save the batch as UTF-8');
      if (!row) throw refuse('row', `is no JSON object. Write one a line, such as ${EXAMPLE}`);
      if (isNestedPast(MAX_DEPTH, row)) throw refuse('row', `is nested over ${MAX_DEPTH} deep`);
      assignment = this.#assignmentFor(fields);
      if (moves === undefined) throw refuse('moves', `needs moves, such as ${EXAMPLE}`);
      const answer = answerIn(moves, assignment.options.pattern !== undefined);
      return Object.assign(source, await gradeText(assignment, answer.text, answer, this.#page));
    } catch (error) {
      // The sheet still shows the puzzle of a row that cannot be graded.
      return {
        ...source,
        ...failure(error),
        solved: assignment && solvedView(assignment.solution),
      };
    }
  }

  #assignmentFor(fields: Record<string, unknown>): Assignment {
    const parameters = parametersOf(fields);
    const key = JSON.stringify(parameters);
    const assignment =
      this.#assignments.get(key) ?? assignmentOf({ ...this.#flags, ...toQuery(parameters) });
    this.#assignments.set(key, assignment);
    return assignment;
  }
}

function isNestedPast(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isNestedPast(depth - 1, inner));
}

/**
 * A misspelling such as `first_peg` counts as a parameter, and so is refused. Ignoring it would
 * grade the row with the wrong options.
 */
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
  // Tools such as pandas write null for a value that a row does not have.
  return Object.fromEntries(given.filter(([, value]) => value !== null));
}
