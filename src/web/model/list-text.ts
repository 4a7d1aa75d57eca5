// Loads a list's text from a file or a link.
import { unpackList } from '../../grading/export/list-link.js';
import { decode } from '../../grading/input/decoder.js';

export interface ListText {
  readonly text: string;
  readonly fileName?: string;
  /** Why the text could not be loaded, if it could not. */
  readonly readError?: string;
  /** The id of its row, if it belongs to the class. */
  readonly row?: number;
  /** If it is an unsaved edit of a file, the id of that file's row. */
  readonly editedRow?: number;
  /** Whether it is a saved edit, and not the file's original text. */
  readonly isEdited?: boolean;
  readonly isFromLink?: boolean;
}

/** Enough for twenty disks in any of the service's formats. */
const MAX_MB = 40;
const LIMIT = `The page reads up to ${MAX_MB} MB. Use hanoi verify for more.`;

const DAMAGED_LINK =
  'The list in this link is damaged. The link may have been cut short: ask for it again.';

/** The unset fields are spelt out, so that spreading the result over an earlier text clears them. */
export function listTextOf(text: string, fileName?: string, readError?: string): ListText {
  // Line ends are normalized, because a textarea turns CRLF into LF, and the two texts must stay
  // equal.
  return {
    text: text.replaceAll(/\r\n?/g, '\n'),
    fileName,
    readError,
    row: undefined,
    isEdited: undefined,
    isFromLink: false,
  };
}

export async function readFile(file: File, path = file.name): Promise<ListText> {
  if (file.size > MAX_MB * 1e6) return listTextOf('', path, `This file is too large. ${LIMIT}`);
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? listTextOf(decode(new Uint8Array(bytes)), path) : unopened(path);
}

export function unopened(path: string): ListText {
  return listTextOf('', path, 'This file cannot be opened.');
}

export async function readLink(packed: string): Promise<ListText> {
  try {
    const text = await unpackList(packed, MAX_MB * 1e6);
    const readError = text === null ? `The list in this link is too large. ${LIMIT}` : undefined;
    return { ...listTextOf(text ?? '', undefined, readError), isFromLink: true };
  } catch {
    return listTextOf('', undefined, DAMAGED_LINK);
  }
}

/** The id of the row that a text comes from, edited or not. */
export function rowOf({ row, editedRow }: ListText): number | undefined {
  return row ?? editedRow;
}
