import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { statusFor } from '../../../grading/export/status.js';
import { formatCount, plural, printable } from '../../../puzzle/wording.js';
import { download } from '../../files.js';
import { shortNames } from '../../model/file-names.js';
import type { GradedSubmission, Submission } from '../../model/grading.js';
import { changeClass } from '../../model/lists.js';
import { rowOf } from '../../model/list-text.js';
import { toneOf } from '../../model/report.js';
import type { Visualizer } from '../../model/visualizer.js';
import { revealBoard } from './findings.js';

export function ClassPanel({ visualizer }: { visualizer: Visualizer }): VNode {
  const { roster } = visualizer;
  const { rows, outcomes, lastChange, sameNameRows, isStored } = roster;
  const names = useMemo(() => shortNames(roster.names.map(printable)), [rows]);
  const graded = outcomes.filter((outcome) => outcome !== undefined);
  const isGraded = graded.length === rows.length;
  const passed = graded.filter((outcome) => toneOf(outcome) === 'solved');
  const count = `${formatCount((isGraded ? passed : graded).length)} of ${formatCount(rows.length)}`;

  const change = (action: () => void): void => changeClass(visualizer, action);

  return (
    <>
      <h2 id="panel">{isGraded ? `${count} solved` : `Checking: ${count}`}</h2>
      <div class="roster">
        <table>
          <thead>
            <tr>
              <th>File</th>
              <th>Verdict</th>
              <th>Moves</th>
              <th>
                <span class="unseen">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((submission, index) => (
              <Row
                visualizer={visualizer}
                submission={submission}
                name={names[index]}
                outcome={outcomes[index]}
              />
            ))}
          </tbody>
        </table>
      </div>
      {!isStored && (
        <p role="alert">The browser has no room to keep this class, so a reload would lose it.</p>
      )}
      {sameNameRows.length > 0 && (
        <p class="same-name" role="status">
          Added beside {plural(sameNameRows.length, 'earlier file')} of the same name.{' '}
          <button class="link" onClick={() => change(() => roster.replaceSameNameRows())}>
            Replace {sameNameRows.length === 1 ? 'it' : 'them'}
          </button>
        </p>
      )}
      <div class="row class-tools">
        {lastChange && (
          <span role="status">
            {printable(lastChange)}{' '}
            <button class="link" onClick={() => change(() => roster.undo())}>
              Undo
            </button>
          </span>
        )}
        <button
          class="link"
          disabled={rows.length === 0}
          onClick={() => change(() => roster.clear())}
        >
          Clear class
        </button>
        <button
          class="link"
          disabled={!isGraded || rows.length === 0}
          onClick={() => download('hanoi-grades.csv', 'text/csv', roster.sheet)}
        >
          Download sheet
        </button>
      </div>
    </>
  );
}

interface RowProps {
  visualizer: Visualizer;
  submission: Submission;
  name: string | undefined;
  outcome: GradedSubmission['outcome'] | undefined;
}

function Row({ visualizer, submission, name, outcome }: RowProps): VNode {
  const grade = outcome && 'verdict' in outcome ? outcome : undefined;
  const isInvalid = outcome && 'reason' in outcome && outcome.isInvalid;
  const mark = visualizer.roster.draftOf(submission)
    ? 'edit not saved'
    : submission.isEdited && 'edited';
  function open(): void {
    visualizer.onLeave?.();
    visualizer.openList(visualizer.roster.draftOf(submission) ?? submission);
    revealBoard();
  }
  function remove(event: MouseEvent): void {
    event.stopPropagation();
    // The second half of a double click would land on the next row.
    if (event.detail > 1) return;
    changeClass(visualizer, () => visualizer.roster.remove(submission));
  }
  return (
    <tr aria-current={submission.row === rowOf(visualizer.check.submission)} onClick={open}>
      <th scope="row">
        {/* The click bubbles up to the row. */}
        <button class="link file-name" title={printable(submission.fileName ?? '')}>
          {name}
        </button>
      </th>
      <td>
        {outcome && (
          <span class={`tag ${toneOf(outcome)}`}>{statusFor(grade?.verdict, isInvalid)}</span>
        )}
        {mark && <small class="edited">{mark}</small>}
      </td>
      <td>{grade && formatCount(grade.legalMoves)}</td>
      <td>
        <button
          class="link remove"
          aria-label={`Remove ${printable(submission.fileName ?? '')}`}
          onClick={remove}
        >
          ×
        </button>
      </td>
    </tr>
  );
}
