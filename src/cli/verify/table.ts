// Results for people: a row for each file, and a total.
import type { Totals } from '../../protocol/replies.js';
import { formatCount, printable, shortCount } from '../../puzzle/wording.js';
import { VERDICTS } from '../../solver/grader.js';
import { STANDARD_INPUT } from './grade.js';
import { reachesGoal, type Outcome, type Result } from './result.js';

const LABELS = [...VERDICTS, 'unreadable', 'missing'] as const;
const LABEL_WIDTH = Math.max(...LABELS.map((label) => label.length));

/** Each row is printed as its file is graded, so the widths come from the names and the puzzle. */
export async function* table(
  results: AsyncIterable<Result>,
  files: string[],
  solved: Totals,
): AsyncGenerator<string> {
  const fewest = shortCount(BigInt(solved.totalMoves));
  const fewestTitle = solved.provenShortest === false ? 'Best known' : 'Fewest';
  const countWidth = Math.max(fewest.length, fewestTitle.length);
  const fileWidth = files.reduce((most, file) => Math.max(most, nameOf(file).length), 0);
  const row = (label: string, moves: string, least: string, file: string, note = ''): string => {
    const counts = [moves, least].map((count) => count.padStart(countWidth));
    const cells = [label.padEnd(LABEL_WIDTH), ...counts, file.padEnd(fileWidth), printable(note)];
    return `${cells.join('  ').trimEnd()}\n`;
  };

  const tally = new Map(LABELS.map((label) => [label, 0]));
  let passed = 0;
  yield row('Verdict', 'Moves', fewestTitle, 'File');
  for await (const { file, outcome, note = '', link } of results) {
    const label = labelOf(outcome);
    tally.set(label, (tally.get(label) ?? 0) + 1);
    if (reachesGoal(outcome)) passed++;
    const moves = 'verdict' in outcome ? formatCount(outcome.legalMoves) : '-';
    yield row(label, moves, fewest, nameOf(file), `${note} ${link ?? ''}`.trim());
  }

  const counts = [...tally]
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `${formatCount(count)} ${label}`);
  yield `\n${formatCount(passed)} of ${formatCount(files.length)} reached the goal: ${counts.join(', ')}.\n`;
}

function nameOf(file: string): string {
  return file === STANDARD_INPUT ? '(standard input)' : printable(file).normalize();
}

function labelOf(outcome: Outcome): (typeof LABELS)[number] {
  if ('verdict' in outcome) return outcome.verdict;
  return outcome.code === 'not-found' ? 'missing' : 'unreadable';
}
