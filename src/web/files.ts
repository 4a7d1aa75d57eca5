// Handles dropped, opened and pasted lists, and copies links and downloads sheets.
import { copyText } from './clipboard.js';
import { addFiles, replaceText } from './model/lists.js';
import { readFile, unopened, type ListText } from './model/list-text.js';
import type { Visualizer } from './model/visualizer.js';

const TOO_LONG = 'This list is too long for a link. Send its file instead.';
const NO_CLIPBOARD = 'The browser does not let this page copy. This is the link:';

export async function openFiles(visualizer: Visualizer, files: FileList | null): Promise<void> {
  const listTexts = [...(files ?? [])].map((file) => readFile(file));
  if (listTexts.length > 0) addFiles(visualizer, await Promise.all(listTexts));
}

/** In Check mode, a paste anywhere on the page goes into the text box. */
export function acceptPastedText(visualizer: Visualizer): void {
  addEventListener('paste', ({ target, clipboardData }) => {
    const isInField = target instanceof Element && target.matches('input, textarea');
    const text = clipboardData?.getData('text');
    if (visualizer.mode === 'check' && !isInField && text) {
      replaceText(visualizer, text);
      visualizer.showTab('own');
    }
  });
}

/** Files and folders that are dropped anywhere on the page are checked. */
export function acceptDroppedFiles(visualizer: Visualizer): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const dropped = [...event.dataTransfer.items].map(async (item) => {
      const entry = item.webkitGetAsEntry();
      const file = item.getAsFile();
      if (entry?.isDirectory) return readEntry(entry);
      return file ? [await readFile(file)] : [];
    });
    void Promise.all(dropped).then((listTexts) => addFiles(visualizer, listTexts.flat()));
  });
}

/**
 * Reads all the files under an entry, named by their paths. Hidden files such as `.DS_Store` are
 * skipped.
 */
async function readEntry(entry: FileSystemEntry): Promise<ListText[]> {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((...settle) =>
        (entry as FileSystemFileEntry).file(...settle),
      );
      return [await readFile(file, path)];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const inner: Promise<ListText[]>[] = [];
    // A folder's entries come a hundred at a time.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...settle) =>
        reader.readEntries(...settle),
      );
      if (batch.length === 0) return (await Promise.all(inner)).flat();
      inner.push(...batch.filter(({ name }) => !name.startsWith('.')).map(readEntry));
    }
  } catch {
    return [unopened(path)];
  }
}

/** Copies the list's link. If it cannot, it shows a notice and returns false. */
export async function copyLink({ check, notices }: Visualizer): Promise<boolean> {
  const link = check.linkFrom(new URL(location.href));
  if (link && (await copyText(link))) return true;
  notices.tell({ text: link ? `${NO_CLIPBOARD} ${link}` : TOO_LONG });
  return false;
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
