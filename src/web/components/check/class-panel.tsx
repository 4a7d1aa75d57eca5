import type { VNode } from 'preact';
import { formatCount, printable } from '../../../puzzle/wording.js';
import { download } from '../../files.js';
import type { GradedPaper } from '../../model/grading.js';
import type { Paper } from '../../model/papers.js';
import { toneOf } from '../../model/report.js';
import type { Visualizer } from '../../model/visualizer.js';
import { revealBoard } from './findings.js';

export function ClassPanel({ visualizer }: { visualizer: Visualizer }): VNode {
  const { roster } = visualizer.check;
  const { papers, outcomes, isGraded } = roster;
  const passed = outcomes.filter((outcome) => toneOf(outcome) === 'solved').length;
  const count = `${formatCount(isGraded ? passed : outcomes.length)} of ${formatCount(papers.length)}`;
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
            {papers.map((paper, index) => (
              <Row visualizer={visualizer} paper={paper} outcome={outcomes[index]} />
            ))}
          </tbody>
        </table>
      </div>
      <button
        class="link sheet"
        disabled={!isGraded}
        onClick={() => download('hanoi-grades.csv', 'text/csv', roster.sheet)}
      >
        Download sheet
      </button>
    </>
  );
}

interface RowProps {
  visualizer: Visualizer;
  paper: Paper;
  outcome: GradedPaper['outcome'] | undefined;
}

function Row({ visualizer, paper, outcome }: RowProps): VNode {
  const { fileName, text } = visualizer.check.submission;
  const grade = outcome && 'verdict' in outcome ? outcome : undefined;
  const name = printable(paper.fileName ?? '');
  function open(): void {
    visualizer.editList(paper);
    revealBoard();
  }
  return (
    <tr aria-current={paper.fileName === fileName && paper.text === text} onClick={open}>
      <th scope="row">
        {/* Its click reaches the row. */}
        <button class="link file-name" title={name}>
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
