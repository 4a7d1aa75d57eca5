// Lists come in as files and pastes, and go out as a link or a sheet.
import { paperOf, readFiles } from './model/papers.js';
import type { Visualizer } from './model/visualizer.js';

const TOO_LONG = 'This list is too long for a link. Send its file instead.';
const NO_CLIPBOARD = 'The browser does not let this page copy. The link is in the address bar.';

export async function openFiles(visualizer: Visualizer, files: FileList | null): Promise<void> {
  if (files?.length) visualizer.openPapers(await readFiles(files));
}

/** While checking, a paste needs no click on the box first. */
export function acceptPastedText(visualizer: Visualizer): void {
  addEventListener('paste', ({ target, clipboardData }) => {
    const isInField = target instanceof Element && target.matches('input, textarea');
    const text = clipboardData?.getData('text');
    if (visualizer.mode === 'check' && !isInField && text) visualizer.openPapers([paperOf(text)]);
  });
}

/** Files that are dropped anywhere on the page are checked. */
export function acceptDroppedFiles(visualizer: Visualizer): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles(visualizer, event.dataTransfer.files);
  });
}

/** False where it could not, and a notice says why. */
export async function copyLink({ check, notices }: Visualizer): Promise<boolean> {
  const link = check.linkFrom(new URL(location.href));
  try {
    // Over plain HTTP there is no clipboard at all.
    if (link) await navigator.clipboard.writeText(link);
    else notices.tell({ text: TOO_LONG });
    return link !== null;
  } catch {
    notices.tell({ text: NO_CLIPBOARD });
    return false;
  }
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
