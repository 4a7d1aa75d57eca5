import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { copyLink } from '../../files.js';
import { paperOf } from '../../model/papers.js';
import type { Report } from '../../model/report.js';
import type { Visualizer } from '../../model/visualizer.js';
import { Findings } from './findings.js';
import { ListText } from './list-text.js';
import { ListTools } from './list-tools.js';

export function ListPanel({ visualizer }: { visualizer: Visualizer }): VNode {
  const { submission, report, pointer } = visualizer.check;
  const [copied, setCopied] = useState<Report | null>(null);
  async function copy(): Promise<void> {
    if (await copyLink(visualizer)) setCopied(report);
  }
  return (
    <>
      <h2 id="panel">Check a solution</h2>
      <ListText
        text={submission.text}
        passage={pointer.passage}
        tone={pointer.kind ?? ''}
        onChange={(text) => visualizer.editList(paperOf(text))}
      />
      <Findings visualizer={visualizer} />
      <ListTools visualizer={visualizer}>
        {report && submission.text && (
          <button class="link" aria-live="polite" onClick={() => void copy()}>
            {copied === report ? 'Copied' : 'Copy link'}
          </button>
        )}
      </ListTools>
    </>
  );
}
