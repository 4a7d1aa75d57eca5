// The user's actions on the list in the text box, and on the class that it may belong to.
import type { ReadOptions } from '../../grading/input/options.js';
import { listTextOf, rowOf, type ListText } from './list-text.js';
import type { Visualizer } from './visualizer.js';

/** Adds files to the class, and opens the first. */
export function addFiles(visualizer: Visualizer, listTexts: readonly ListText[]): void {
  const [first] = visualizer.roster.add(listTexts);
  if (first) visualizer.openList(first);
  visualizer.showTab(visualizer.roster.rows.length > 1 ? 'class' : 'own');
}

/** Changes the reading options of the current text. If that is a file, its row keeps them. */
export function setReadOptions(visualizer: Visualizer, options: ReadOptions): void {
  const submission = { ...visualizer.check.submission, ...options };
  visualizer.openList(submission);
  if (submission.row !== undefined) visualizer.roster.update(submission);
}

/** Edits the current text. A file's row is unchanged until the edit is saved. */
export function editText(visualizer: Visualizer, text: string): void {
  const { submission } = visualizer.check;
  visualizer.openList({ ...submission, ...listTextOf(text), editedRow: rowOf(submission) });
}

/** Replaces the whole text. A file's reading options do not carry over to the new text. */
export function replaceText(visualizer: Visualizer, text: string): void {
  const editedRow = rowOf(visualizer.check.submission);
  if (editedRow === undefined) editText(visualizer, text);
  else visualizer.openList({ ...listTextOf(text), editedRow });
}

export function saveEdit(visualizer: Visualizer): void {
  const { editedRow, ...edited } = visualizer.check.submission;
  const { row, fileName } = visualizer.roster.find(editedRow) ?? {};
  const saved = { ...edited, row, fileName, isEdited: true };
  visualizer.roster.update(saved, `Saved the edit to ${fileName}.`);
  visualizer.openList(saved);
}

/**
 * Applies a change to the class, and then reopens the current file, or closes it if its row is
 * gone.
 */
export function changeClass(visualizer: Visualizer, change: () => void): void {
  const { roster, check } = visualizer;
  const row = rowOf(check.submission);
  const before = roster.find(row);
  change();
  if (before !== roster.find(row)) visualizer.openList(roster.find(row) ?? { text: '' });
}
