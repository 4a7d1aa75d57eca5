// A list's text, as it comes from a file or a link.
import { unpackList } from '../../handouts/list-link.js';

export interface Paper {
  readonly text: string;
  readonly fileName?: string;
  /** Why its text could not be had. */
  readonly damage?: string;
}

/** Enough for twenty disks in any of the service's formats. */
const MAX_MB = 40;
const LIMIT = `The page reads up to ${MAX_MB} MB. Use hanoi verify for more.`;

const NOT_A_FILE = 'This is a folder, or a file that cannot be opened. Drop the files themselves.';
const DAMAGED_LINK =
  'The list in this link is damaged. The link may have been cut short: ask for it again.';

/** It replaces all of the paper before it. */
export function paperOf(text: string, fileName?: string, damage?: string): Paper {
  // A textarea turns CRLF into LF, and its text must stay equal to this one.
  return { text: text.replaceAll(/\r\n?/g, '\n'), fileName, damage };
}

/** In the order of their names, with `9.txt` before `10.txt`. */
export function readFiles(files: Iterable<File>): Promise<Paper[]> {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return Promise.all([...files].sort((one, other) => compare(one.name, other.name)).map(readFile));
}

async function readFile(file: File): Promise<Paper> {
  if (file.size > MAX_MB * 1e6) return paperOf('', file.name, `This file is too large. ${LIMIT}`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return paperOf('', file.name, NOT_A_FILE);
  return paperOf(new TextDecoder().decode(bytes), file.name);
}

export async function readLink(packed: string): Promise<Paper> {
  try {
    const text = await unpackList(packed, MAX_MB * 1e6);
    const damage = text === null ? `The list in this link is too large. ${LIMIT}` : undefined;
    return paperOf(text ?? '', undefined, damage);
  } catch {
    return paperOf('', undefined, DAMAGED_LINK);
  }
}
