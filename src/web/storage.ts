// Saves state in sessionStorage: the class, and what each history entry's URL cannot hold. Storage
// may be unavailable or full, so any access may throw.
import type { Submission } from './model/grading.js';
import { listTextOf, rowOf } from './model/list-text.js';
import type { Saved } from './model/visualizer.js';

/** The longest text that is stored. Twice this many characters fit in any browser's storage. */
const MAX_STORED_LENGTH = 1_000_000;

const CLASS_KEY = 'hanoi-class';
const TEXT_PREFIX = 'hanoi-text:';
/**
 * The key prefix for unsaved edits of students' files. They are deleted when the class is cleared.
 */
const EDIT_PREFIX = `${TEXT_PREFIX}edit:`;

/** A list's text is stored under its own key, so that history entries can share it. */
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

/** Returns whether there was room. */
export function storeClass(rows: readonly Submission[]): boolean {
  try {
    if (rows.length === 0) {
      for (const [key] of itemsUnder(EDIT_PREFIX)) sessionStorage.removeItem(key);
    }
    // The old class is removed first, so that a failed write cannot leave it to come back on
    // reload.
    sessionStorage.removeItem(CLASS_KEY);
    sessionStorage.setItem(CLASS_KEY, JSON.stringify(rows));
    return true;
  } catch {
    return false;
  }
}

export function storeEntry(key: string, { submission = { text: '' }, ...saved }: Saved): void {
  try {
    // A file's name and text are stored only with the class, so that clearing the class removes
    // them.
    const { row, text } = submission;
    const kept = row === undefined ? { ...submission, text: '' } : { row, text: '' };
    const prefix = rowOf(submission) === undefined ? TEXT_PREFIX : EDIT_PREFIX;
    const textKey = row === undefined && text ? storeText(text, prefix) : undefined;
    const entry: StoredEntry = { ...saved, submission: kept, textKey };
    sessionStorage.setItem(key, JSON.stringify(entry));
  } catch {
    // The URL still holds the solver's position.
  }
}

export function storedEntry(key: string): Saved | null {
  try {
    const entry = JSON.parse(sessionStorage.getItem(key) ?? 'null') as StoredEntry | null;
    const text = sessionStorage.getItem(entry?.textKey ?? '');
    const restored = text ? { text } : { ...listTextOf(''), row: entry?.submission?.row };
    return entry && { ...entry, submission: { ...entry.submission, ...restored } };
  } catch {
    return null;
  }
}

function storeText(text: string, prefix: string): string | undefined {
  if (text.length > MAX_STORED_LENGTH) return undefined;
  const [sameKey] = itemsUnder(prefix).find(([, each]) => each === text) ?? [];
  if (sameKey) return sameKey;

  // When the storage is nearly full, earlier lists are deleted. Games are small, and are kept.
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
