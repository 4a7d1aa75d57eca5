// What a person does to the list in the box, and to the class that it may belong to.
import type { ReadOptions } from '../../grading/input/options.js';
import { paperOf, rowOf, type Paper } from './papers.js';
import type { Visualizer } from './visualizer.js';

/** Files join the class, and the first is opened. */
export function addFiles(visualizer: Visualizer, papers: readonly Paper[]): void {
  const [first] = visualizer.roster.add(papers);
  if (first) visualizer.openList(first);
  visualizer.showTab(visualizer.roster.rows.length > 1 ? 'class' : 'own');
}

/** They belong to the open file, if there is one. */
export function setReadOptions(visualizer: Visualizer, options: ReadOptions): void {
  const submission = { ...visualizer.check.submission, ...options };
  visualizer.openList(submission);
  if (submission.row !== undefined) visualizer.roster.update(submission);
}

/** A file's row stays as it is, until the edit is saved. */
export function editText(visualizer: Visualizer, text: string): void {
  const { submission } = visualizer.check;
  visualizer.openList({ ...submission, ...paperOf(text), editedRow: rowOf(submission) });
}

/** A file's reading options were meant for that file, so a new text does not get them. */
export function replaceText(visualizer: Visualizer, text: string): void {
  const editedRow = rowOf(visualizer.check.submission);
  if (editedRow === undefined) editText(visualizer, text);
  else visualizer.openList({ ...paperOf(text), editedRow });
}

export function saveEdit(visualizer: Visualizer): void {
  const { editedRow, ...edited } = visualizer.check.submission;
  const { row, fileName } = visualizer.roster.find(editedRow) ?? {};
  const saved = { ...edited, row, fileName, isEdited: true };
  visualizer.roster.update(saved, `Saved the edit to ${fileName}.`);
  visualizer.openList(saved);
}

/** Makes a change to the class. The open file follows its row, and closes if that is gone. */
export function changeClass(visualizer: Visualizer, change: () => void): void {
  const { roster, check } = visualizer;
  const row = rowOf(check.submission);
  const before = roster.find(row);
  change();
  if (before !== roster.find(row)) visualizer.openList(roster.find(row) ?? { text: '' });
}
