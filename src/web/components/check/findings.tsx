import type { VNode } from 'preact';
import { plural, printable } from '../../../puzzle/wording.js';
import { handOver } from '../../model/help.js';
import { saveEdit, setReadOptions } from '../../model/lists.js';
import type { Flag } from '../../model/report.js';
import { setDisks } from '../../model/setup.js';
import type { Visualizer } from '../../model/visualizer.js';

/** The verdict on the current list, its feedback, and the actions that it offers. */
export function Verdict({ visualizer }: { visualizer: Visualizer }): VNode | null {
  const { check, roster } = visualizer;
  if (!check.report) return null;
  const { tone, verdict, advice, scope, flags, suggestion, solvedDisks, canBeFinished } =
    check.report;

  const original = roster.find(check.submission.editedRow);

  function show(flag: Flag): void {
    visualizer.takeBack();
    visualizer.goTo(BigInt(flag.offset));
    check.chosenFlag = flag;
    revealBoard();
  }

  function finish(): void {
    revealBoard();
    void handOver(visualizer);
  }

  return (
    <div class={`findings ${tone}`}>
      {check.submission.fileName && <p class="file-name">{printable(check.submission.fileName)}</p>}
      <p class="verdict">{verdict}</p>
      {advice && <p>{advice}</p>}
      {scope && <p class="muted">{scope}</p>}
      {original && (
        <div class="row edit">
          <p class="muted">
            The class still has the text of {printable(original.fileName ?? '')} as it was.
          </p>
          <button class="primary" onClick={() => saveEdit(visualizer)}>
            Save to its row
          </button>
          <button onClick={() => visualizer.openList(original)}>Discard</button>
        </div>
      )}
      <div class="row">
        {suggestion && (
          <button class="primary" onClick={() => setReadOptions(visualizer, suggestion)}>
            Read it that way
          </button>
        )}
        {solvedDisks && (
          <button class="primary" onClick={() => setDisks(visualizer, String(solvedDisks))}>
            It solves {plural(solvedDisks, 'disk')}:{' '}
            {roster.rows.length > 1 ? 'regrade the whole class' : 'check that'}
          </button>
        )}
        {flags.map((flag) => (
          <button onClick={() => show(flag)}>
            <span class={`flag ${flag.kind}`} /> {flag.label}
          </button>
        ))}
        {canBeFinished && <button onClick={finish}>Let the solver finish</button>}
      </div>
    </div>
  );
}

/** Scrolls the board into view. On a phone, it is a whole screen away from the panel. */
export function revealBoard(): void {
  document.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
}
