// What the tab's storage keeps over a reload: the class, and for each entry of the history what its
// address cannot hold. A browser may offer no storage, or no room, so each use of it may throw.
import type { Submission } from './model/grading.js';
import { paperOf, rowOf } from './model/papers.js';
import type { Saved } from './model/visualizer.js';

/** Twice this many characters fit any browser's storage. */
const MAX_STORED_LENGTH = 1_000_000;

const CLASS_KEY = 'hanoi-class';
const TEXT_PREFIX = 'hanoi-text:';
/** An unsaved edit of a student's file, which goes when the class does. */
const EDIT_PREFIX = `${TEXT_PREFIX}edit:`;

/** A list's text is kept apart, once for all the entries that have it. */
interface StoredEntry extends Saved {
  readonly textKey?: string;
}

export function newKey(prefix = 'hanoi:'): string {
  return prefix + Math.random().toString(36).slice(2);
}

export function storedClass(): Submission[] {
  try {
    return JSON.parse(sessionStorage.getItem(CLASS_KEY) ?? '[]') as Submission[];
  } catch {
    return [];
  }
}

/** Says whether there was room. */
export function storeClass(rows: readonly Submission[]): boolean {
  try {
    if (rows.length === 0)
      for (const [key] of itemsUnder(EDIT_PREFIX)) sessionStorage.removeItem(key);
    // Where there is no room, a reload must not bring an older class back.
    sessionStorage.removeItem(CLASS_KEY);
    sessionStorage.setItem(CLASS_KEY, JSON.stringify(rows));
    return true;
  } catch {
    return false;
  }
}

export function storeEntry(key: string, { submission = { text: '' }, ...saved }: Saved): void {
  try {
    // A file's name and text are kept with the class alone.
    const { row, text } = submission;
    const kept = row === undefined ? { ...submission, text: '' } : { row, text: '' };
    const prefix = rowOf(submission) === undefined ? TEXT_PREFIX : EDIT_PREFIX;
    const textKey = row === undefined && text ? storeText(text, prefix) : undefined;
    const entry: StoredEntry = { ...saved, submission: kept, textKey };
    sessionStorage.setItem(key, JSON.stringify(entry));
  } catch {
    // The address still holds the solver's place.
  }
}

export function storedEntry(key: string): Saved | null {
  try {
    const entry = JSON.parse(sessionStorage.getItem(key) ?? 'null') as StoredEntry | null;
    const text = sessionStorage.getItem(entry?.textKey ?? '');
    const restored = text ? { text } : { ...paperOf(''), row: entry?.submission?.row };
    return entry && { ...entry, submission: { ...entry.submission, ...restored } };
  } catch {
    return null;
  }
}

function storeText(text: string, prefix: string): string | undefined {
  if (text.length > MAX_STORED_LENGTH) return undefined;
  const [sameKey] = itemsUnder(prefix).find(([, each]) => each === text) ?? [];
  if (sameKey) return sameKey;

  // When the storage is nearly full, earlier lists give way. Games are small, and stay.
  const texts = itemsUnder(TEXT_PREFIX);
  const used = texts.reduce((sum, [, each]) => sum + each.length, 0);
  if (used > MAX_STORED_LENGTH) for (const [key] of texts) sessionStorage.removeItem(key);
  const key = newKey(prefix);
  sessionStorage.setItem(key, text);
  return key;
}

function itemsUnder(prefix: string): [key: string, text: string][] {
  return Object.entries<string>(sessionStorage).filter(([key]) => key.startsWith(prefix));
}
