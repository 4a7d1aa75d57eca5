// Results for people: a row for each file, and a total.
import type { Solved, VerifyReply } from '../../protocol/replies.js';
import { abbreviate, towerPeg } from '../../puzzle/position.js';
import { formatCount, quote } from '../../puzzle/wording.js';
import { VERDICTS } from '../../solver/grader.js';
import { inFlags, printable } from '../output.js';
import { STANDARD_INPUT } from './grade.js';
import { reachesGoal, type Outcome, type Result } from './result.js';

const LABELS = [...VERDICTS, 'unreadable', 'missing'] as const;
const LABEL_WIDTH = Math.max(...LABELS.map((label) => label.length));

/** Each row is printed as its file is graded, so the widths come from the names and the puzzle. */
export async function* table(
  results: AsyncIterable<Result>,
  files: string[],
  solved: Solved,
): AsyncGenerator<string> {
  const fewest = shortCount(solved.totalMoves);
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
  for await (const result of results) {
    const label = labelOf(result);
    tally.set(label, (tally.get(label) ?? 0) + 1);
    if (reachesGoal(result)) passed++;
    yield 'verdict' in result
      ? row(label, formatCount(result.legalMoves), fewest, nameOf(result.file), noteOn(result))
      : row(label, '-', fewest, nameOf(result.file), inFlags(result.detail));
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

function noteOn(reply: VerifyReply): string {
  const { stoppedAt } = reply.read;
  const brokeOff =
    stoppedAt && `The list broke off on line ${stoppedAt.line}, at ${quote(stoppedAt.text)}.`;
  return [shortfallOf(reply), brokeOff].filter(Boolean).join(' ');
}

/** Moves count from 1 here, as people count them. */
function shortfallOf(reply: VerifyReply): string {
  const { verdict, fault, firstWasted, legalMoves, position, puzzle, read, remaining } = reply;
  if (fault) return `Move ${formatCount(fault.index + 1)}, line ${read.lastLine}: ${fault.detail}`;
  if (verdict === 'optimal') return '';

  const wasted =
    firstWasted === null ? '' : `Move ${formatCount(firstWasted + 1)} is the first wasted.`;
  if (verdict === 'solved') return wasted;
  if (legalMoves === 0 && read.skippedLines === 0) return 'There are no moves.';
  if (legalMoves === 0) return 'There are no moves, only comments or titles.';

  const peg = towerPeg(position);
  if (peg) return `The tower ended whole on ${peg}, but the goal is ${abbreviate(puzzle.to)}.`;
  const distance =
    remaining === null ? '' : ` ${shortCount(remaining)} ${remaining === '1' ? 'move' : 'moves'}`;
  return `The list ends${distance} short of the goal. ${wasted}`.trimEnd();
}

/** The fewest moves may have hundreds of digits. */
function shortCount(digits: string): string {
  return digits.length <= 12
    ? formatCount(BigInt(digits))
    : `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
}
