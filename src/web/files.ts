import { quote } from '../puzzle/wording.js';
import type { Visualizer } from './model/visualizer.js';

/** Enough for twenty disks in any of the service's formats. */
const MAX_FILE_MB = 40;

export async function openFile(visualizer: Visualizer, file: File): Promise<void> {
  const { notices } = visualizer;
  if (file.size > MAX_FILE_MB * 1e6) {
    return notices.report(`The page reads up to ${MAX_FILE_MB} MB. Use hanoi verify for more.`);
  }
  const text = await file.text().catch(() => null);
  if (text === null) return notices.report(`${quote(file.name)} cannot be read as a file.`);
  check(visualizer, text);
}

function check(visualizer: Visualizer, text: string): void {
  visualizer.notices.report();
  visualizer.setMode('check');
  // A textarea turns CRLF into LF, and its text must stay equal to this one.
  visualizer.check.edit({ text: text.replaceAll('\r\n', '\n') });
}

/** While checking, a paste needs no click on the box first. */
export function acceptPastedText(visualizer: Visualizer): void {
  addEventListener('paste', ({ target, clipboardData }) => {
    const isInField = target instanceof Element && target.matches('input, textarea');
    const text = clipboardData?.getData('text');
    if (visualizer.mode === 'check' && !isInField && text) check(visualizer, text);
  });
}

/** A file that is dropped anywhere on the page is checked. */
export function acceptDroppedFiles(visualizer: Visualizer): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(visualizer, file);
  });
}
