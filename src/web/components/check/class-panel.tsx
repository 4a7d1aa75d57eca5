import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatCount, plural, printable } from '../../../puzzle/wording.js';
import { download } from '../../files.js';
import { shortNames } from '../../model/file-names.js';
import type { GradedPaper, Submission } from '../../model/grading.js';
import { toneOf } from '../../model/report.js';
import type { Visualizer } from '../../model/visualizer.js';
import { revealBoard } from './findings.js';

export function ClassPanel({ visualizer }: { visualizer: Visualizer }): VNode {
  const { roster } = visualizer;
  const { rows, outcomes, loss, isStored } = roster;
  const names = useMemo(
    () => shortNames(rows.map(({ fileName = '' }) => printable(fileName))),
    [rows],
  );
  const graded = outcomes.filter((outcome) => outcome !== undefined);
  const isGraded = graded.length === rows.length;
  const passed = graded.filter((outcome) => toneOf(outcome) === 'solved');
  const count = `${formatCount((isGraded ? passed : graded).length)} of ${formatCount(rows.length)}`;

  function undo(before: readonly Submission[]): void {
    roster.setRows(before);
    const shown = before.find(({ fileName }) => fileName === visualizer.check.submission.fileName);
    if (shown) visualizer.openRow(shown);
  }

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
            </tr>
          </thead>
          <tbody>
            {rows.map((paper, index) => (
              <Row
                visualizer={visualizer}
                paper={paper}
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
      <div class="row class-tools">
        {loss && (
          <span role="status">
            {loss.text}{' '}
            <button class="link" onClick={() => undo(loss.before)}>
              Undo
            </button>
          </span>
        )}
        <button
          class="link"
          disabled={rows.length === 0}
          onClick={() => roster.setRows([], `Cleared ${plural(rows.length, 'file')}.`)}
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
  paper: Submission;
  name: string | undefined;
  outcome: GradedPaper['outcome'] | undefined;
}

function Row({ visualizer, paper, name, outcome }: RowProps): VNode {
  const grade = outcome && 'verdict' in outcome ? outcome : undefined;
  function open(): void {
    visualizer.onLeave?.();
    visualizer.openRow(paper);
    revealBoard();
  }
  return (
    <tr aria-current={paper.row === visualizer.check.submission.row} onClick={open}>
      <th scope="row">
        {/* Its click reaches the row. */}
        <button class="link file-name" title={printable(paper.fileName ?? '')}>
          {name}
        </button>
      </th>
      <td>
        {outcome && <span class={`tag ${toneOf(outcome)}`}>{grade?.verdict ?? 'unreadable'}</span>}
      </td>
      <td>{grade && formatCount(grade.legalMoves)}</td>
    </tr>
  );
}
