import type { VNode } from 'preact';
import { formatCount, plural } from '../../../puzzle/wording.js';
import { openFile } from '../../files.js';
import type { Report } from '../../model/report.js';
import type { Visualizer } from '../../model/visualizer.js';
import { ListText } from './list-text.js';
import { ReadingOptions } from './reading-options.js';

export function CheckPanel({ visualizer }: { visualizer: Visualizer }): VNode {
  const { check } = visualizer;
  const { report, replay, submission } = check;
  const isAtEnd = replay.remaining === 0n;
  const isBad = report?.badLine !== undefined && (isAtEnd || replay.offset === 0n);
  const line = isBad ? report.badLine : report?.lines[Number(replay.offset) - 1];

  return (
    <>
      <h2 id="panel">Check a solution</h2>
      <ListText
        text={submission.text}
        line={line}
        tone={isBad ? 'fault' : check.isAtWaste ? 'wasted' : ''}
        onChange={(text) => visualizer.check.edit({ text })}
      />
      {report && <Findings visualizer={visualizer} report={report} />}
      <div class="list-tools">
        <ReadingOptions check={check} />
        <label class="link">
          Open a file
          <input
            type="file"
            onChange={({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (file) void openFile(visualizer, file);
              // The same file may be chosen again, once it has been corrected.
              currentTarget.value = '';
            }}
          />
        </label>
      </div>
    </>
  );
}

function Findings({ visualizer, report }: { visualizer: Visualizer; report: Report }): VNode {
  const { tone, verdict, note, moves, firstWasted, illegal, solvedDisks } = report;

  function show(offset: number): void {
    visualizer.goTo(BigInt(offset));
    // On a phone, the board is a screen away.
    document.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
  }

  function finish(): void {
    show(moves.length);
    void visualizer.handOver();
  }

  return (
    <div class={`findings ${tone}`}>
      <p class="verdict">{verdict}</p>
      {note && <p>{note}</p>}
      <div class="row">
        {solvedDisks && (
          <button class="primary" onClick={() => visualizer.setDisks(String(solvedDisks))}>
            It solves {plural(solvedDisks, 'disk')}: check that
          </button>
        )}
        {typeof firstWasted === 'number' && (
          <button onClick={() => show(firstWasted + 1)}>
            <span class="flag wasted" /> First wasted: move {formatCount(firstWasted + 1)}
          </button>
        )}
        {illegal && (
          <button onClick={() => show(moves.length)}>
            <span class="flag fault" /> Illegal: move {formatCount(moves.length + 1)}
          </button>
        )}
        {report.canBeFinished && <button onClick={finish}>Let the solver finish</button>}
      </div>
    </div>
  );
}
