import type { ComponentChildren, VNode } from 'preact';
import { openFiles } from '../../files.js';
import type { Visualizer } from '../../model/visualizer.js';
import { ReadingOptions } from './reading-options.js';

interface Props {
  visualizer: Visualizer;
  /** The panel's own tool. */
  children: ComponentChildren;
}

export function ListTools({ visualizer, children }: Props): VNode {
  return (
    <div class="list-tools">
      <ReadingOptions visualizer={visualizer} />
      <div class="row">
        {children}
        <label class="link">
          Open files
          <input
            type="file"
            class="unseen"
            multiple
            onChange={({ currentTarget }) => {
              void openFiles(visualizer, currentTarget.files);
              // The same file may be chosen again, once it has been corrected.
              currentTarget.value = '';
            }}
          />
        </label>
      </div>
    </div>
  );
}
