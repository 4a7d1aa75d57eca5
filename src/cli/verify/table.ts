// Formats results as a table for the terminal: a row for each file, and a total.
import type { Totals } from '../../protocol/replies.js';
import { formatCount, printable, shortCount } from '../../puzzle/wording.js';
import { VERDICTS } from '../../solver/grader.js';
import { STANDARD_INPUT } from './grade.js';
import { reachesGoal, statusOf, type Result } from './result.js';

const LABELS = [...VERDICTS, 'unreadable', 'invalid', 'missing'] as const;
const LABEL_WIDTH = Math.max(...LABELS.map((label) => label.length));

/**
 * Rows are printed as they are graded, so the column widths are computed beforehand from the file
 * names and the puzzles.
 */
export async function* fileTable(
  results: AsyncIterable<Result>,
  files: string[],
  puzzles: Totals[],
): AsyncGenerator<string> {
  const isProven = puzzles.every(({ provenShortest }) => provenShortest !== false);
  const fewestTitle = isProven ? 'Fewest' : 'Best known';
  const countWidth = Math.max(fewestTitle.length, ...puzzles.map((each) => fewestOf(each).length));
  const fileWidth = files.reduce((most, file) => Math.max(most, nameOf(file).length), 0);
  const row = (label: string, counts: string[], file: string, note = ''): string => {
    // The Disks column is shown only when there are several sizes.
    const shown = counts.slice(puzzles.length > 1 ? 0 : 1).map((each) => each.padStart(countWidth));
    const cells = [label.padEnd(LABEL_WIDTH), ...shown, file.padEnd(fileWidth), printable(note)];
    return `${cells.join('  ').trimEnd()}\n`;
  };

  const tally = new Map(LABELS.map((label) => [label, 0]));
  let passed = 0;
  // The header is printed with the first row, so that a usage error leaves standard output empty.
  let header = row('Verdict', ['Disks', 'Moves', fewestTitle], 'File');
  for await (const result of results) {
    const { file, outcome, solved, note = '', link } = result;
    const label = labelOf(result);
    tally.set(label, (tally.get(label) ?? 0) + 1);
    if (reachesGoal(outcome)) passed++;
    const moves = 'verdict' in outcome ? formatCount(outcome.legalMoves) : '-';
    const counts = solved
      ? [String(solved.puzzle.disks), moves, fewestOf(solved)]
      : ['-', '-', '-'];
    yield header + row(label, counts, nameOf(file), `${note} ${link ?? ''}`.trim());
    header = '';
  }

  const counts = [...tally]
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `${formatCount(count)} ${label}`);
  yield `\n${formatCount(passed)} of ${formatCount(files.length)} reached the goal: ${counts.join(', ')}.\n`;
}

function nameOf(file: string): string {
  return file === STANDARD_INPUT ? '(standard input)' : printable(file).normalize();
}

function fewestOf({ totalMoves }: Totals): string {
  return shortCount(BigInt(totalMoves));
}

function labelOf(result: Result): (typeof LABELS)[number] {
  const isMissing = 'code' in result.outcome && result.outcome.code === 'not-found';
  return isMissing ? 'missing' : statusOf(result);
}
