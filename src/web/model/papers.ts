// A list's text, as it comes from a file or a link.
import { unpackList } from '../../grading/export/list-link.js';
import { decode } from '../../grading/input/decoder.js';

export interface Paper {
  readonly text: string;
  readonly fileName?: string;
  /** Why its text could not be had. */
  readonly damage?: string;
  /** Its number in the class, if it is there. */
  readonly row?: number;
  /** The row that it is an edit of, until that is saved. */
  readonly editedRow?: number;
  /** Its row has a saved edit in place of the file's own text. */
  readonly isEdited?: boolean;
  readonly isFromLink?: boolean;
}

/** Enough for twenty disks in any of the service's formats. */
const MAX_MB = 40;
const LIMIT = `The page reads up to ${MAX_MB} MB. Use hanoi verify for more.`;

const DAMAGED_LINK =
  'The list in this link is damaged. The link may have been cut short: ask for it again.';

/** It replaces all of the paper before it. */
export function paperOf(text: string, fileName?: string, damage?: string): Paper {
  // A textarea turns CRLF into LF, and its text must stay equal to this one.
  return {
    text: text.replaceAll(/\r\n?/g, '\n'),
    fileName,
    damage,
    row: undefined,
    isEdited: undefined,
    isFromLink: false,
  };
}

export async function readFile(file: File, path = file.name): Promise<Paper> {
  if (file.size > MAX_MB * 1e6) return paperOf('', path, `This file is too large. ${LIMIT}`);
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? paperOf(decode(new Uint8Array(bytes)), path) : unopened(path);
}

export function unopened(path: string): Paper {
  return paperOf('', path, 'This file cannot be opened.');
}

export async function readLink(packed: string): Promise<Paper> {
  try {
    const text = await unpackList(packed, MAX_MB * 1e6);
    const damage = text === null ? `The list in this link is too large. ${LIMIT}` : undefined;
    return { ...paperOf(text ?? '', undefined, damage), isFromLink: true };
  } catch {
    return paperOf('', undefined, DAMAGED_LINK);
  }
}

/** The class's row that a text comes from, edited or not. */
export function rowOf({ row, editedRow }: Paper): number | undefined {
  return row ?? editedRow;
}
