// Reads objects and table rows, whose fields have names. The fields of the move are rewritten as a
// sentence, so that other fields cannot be mistaken for its values.
import * as words from '../vocabulary.js';
import { anyOf } from '../vocabulary.js';

type Role = 'disk' | 'from' | 'to' | 'move';
export type Fields = Partial<Record<Role, string>>;

export const NO_MOVE = 'none';

const PEG = `${words.PEG_WORD}?`;
const DISK_PROPERTY = anyOf([...words.NUMBER_WORDS, 'size', 'moved']);
/** The keys for each role, such as `diskId`, `source_rod` and `toPeg`. */
const KEYS: [Role, RegExp][] = [
  ['disk', new RegExp(`^(?:${anyOf(words.DISK_WORDS)}${DISK_PROPERTY}?|size)$`)],
  ['from', new RegExp(`^${PEG}${anyOf(words.FROM_WORDS)}${PEG}$`)],
  ['to', new RegExp(`^${PEG}${anyOf(words.TO_WORDS)}${PEG}$`)],
  ['move', /^(?:move|action)$/],
];

const OBJECT_PART = /"(?:[^"\\]|\\.)*"|'[^']*'|[[\]{}(),:]|[^"'[\]{}(),:]+/g;
const CELL_BY_DELIMITER = ['|', '\t', ';', ','].map((mark): [string, RegExp] => [
  mark,
  new RegExp(`(?<=^|[${mark}])(?:"[^"]*"|[^${mark}])*`, 'g'),
]);

function roleOf(key: string): Role | undefined {
  const letters = key.toLowerCase().replace(/[\W_]/g, '');
  return KEYS.find(([, pattern]) => pattern.test(letters))?.[0];
}

/** Writes the fields as a sentence for the lexer. Returns undefined if they name no peg. */
export function sentenceOf({ disk, from, to, move }: Fields): string | undefined {
  const named = disk === undefined ? '' : `disk ${/\w/.test(disk) ? disk : 'missing'} `;
  // A table may have a row for the start, with dashes for its pegs: `0 | - | - | -`
  if (from !== undefined && !/[\p{L}\p{N}]/u.test(from + to)) return NO_MOVE;
  if (from !== undefined) return `${named}from ${from} to ${to ?? ''}`;
  if (to !== undefined) return `${named}to ${to}`;
  return move !== undefined && /\D/.test(move.trim()) ? named + move : undefined;
}

/** The outermost fields of the object in a text. */
export function fieldsOf(text: string): Fields {
  const fields: Fields = {};
  let depth = 0;
  let key = '';
  let role: Role | undefined;
  for (const part of text.slice(text.indexOf('{')).match(OBJECT_PART) ?? []) {
    if (/^[\])}]/.test(part)) depth--;
    if (depth === 1 && part === ',') {
      key = '';
      role = undefined;
    } else if (depth === 1 && part === ':') role ??= roleOf(key);
    else if (role && depth > 0) fields[role] = (fields[role] ?? '') + part;
    else if (depth === 1) key += part;
    if (/^[[({]/.test(part)) depth++;
  }
  return fields;
}

/** Returns the fields of a table's row, or undefined if the line is not a row. */
export type RowParser = (row: string) => Fields | undefined;

/**
 * Returns a reader for the rows below this line, if it is a header with a source and a destination
 * column, such as `step,disk,from,to`.
 */
export function tableUnder(header: string): RowParser | undefined {
  if (header.length > 300 || !/from|source|src|origin|start/i.test(header)) return undefined;
  // A move has values, as in "from peg A" or `1, 'from', 'A'`, and a header has none.
  if (/\bfrom (?:\w+ )?\w\b/i.test(header) || /\b\d+\b/.test(header)) return undefined;
  const [mark, cell = /\S+/g] = CELL_BY_DELIMITER.find(([each]) => header.includes(each)) ?? [];
  const keys = header.match(cell) ?? [];
  const roles = keys.map(roleOf);
  const count = (role: Role): number => roles.filter((each) => each === role).length;
  // Without a delimiter, every word must be a known key. Otherwise a sentence such as
  // `Go from source to` would pass for a header.
  const isSentence =
    !mark && keys.some((key, at) => !roles[at] && !/^(?:step|no\.?|#)$/i.test(key));
  if (count('from') !== 1 || count('to') !== 1 || isSentence) return undefined;

  return (row) => {
    const cells = row.match(cell) ?? [];
    if (cells.length < 2 || /^\s*(?:#\s|\/\/)/.test(row)) return undefined;
    const fields: Fields = {};
    for (const [at, role] of roles.entries()) if (role) fields[role] = cells[at] ?? '';
    return fields;
  };
}
