import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { copyLink, openFiles } from '../../files.js';
import type { Visualizer } from '../../model/visualizer.js';
import { ReadingFields } from './reading-options.js';

export function ListTools({ visualizer }: { visualizer: Visualizer }): VNode {
  const { submission, report } = visualizer.check;
  const [copied, setCopied] = useState<typeof report>(null);
  async function copy(): Promise<void> {
    if (await copyLink(visualizer)) setCopied(report);
  }
  return (
    <div class="list-tools">
      <ReadingFields visualizer={visualizer} />
      <div class="row">
        {report && !submission.readError && (
          <button class="link" aria-live="polite" onClick={() => void copy()}>
            {copied === report ? 'Copied' : 'Copy link'}
          </button>
        )}
        <label class="link">
          Open files
          <input
            type="file"
            class="unseen"
            multiple
            onChange={({ currentTarget }) => {
              void openFiles(visualizer, currentTarget.files);
              // Clearing the value lets the user choose the same file again after correcting it.
              currentTarget.value = '';
            }}
          />
        </label>
      </div>
    </div>
  );
}
