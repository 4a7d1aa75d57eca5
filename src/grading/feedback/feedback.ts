// Words the feedback on a graded list. The API, the library, the commands and the page all use it.
import type { Move } from '../../puzzle/move.js';
import { abbreviate, towerPeg } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { formatCount, listed, plural, quote, shortCount } from '../../puzzle/wording.js';
import type { Grade, Grader } from '../../solver/grader.js';
import type { Cause, Ending } from './causes.js';

/** The length of the solver's own solution. */
export interface BestLength {
  readonly moves: bigint;
  readonly isProven: boolean;
}

/** Which part of a body was graded. Lines count from 1. */
export interface ReadPart {
  readonly firstLine: number | null;
  readonly lastLine: number | null;
  readonly skippedLines: number;
  readonly stoppedAt: { readonly line: number; readonly text: string } | null;
  readonly wrongBoardLine: number | null;
}

export interface Findings {
  readonly puzzle: Puzzle;
  readonly grader: Grader;
  readonly grade: Grade;
  readonly cause: Cause | null;
  readonly read: ReadPart;
  /** The list's own name for each peg. */
  readonly names?: readonly { readonly name: string; readonly peg: string }[];
  /** The line on which an earlier list begins, if one was skipped. */
  readonly earlierLine: number | undefined;
  /** A line that names pegs, and that no pattern matched. */
  readonly unmatchedLine: ReadPart['stoppedAt'];
  /** Whether a program may have printed the text. */
  readonly mayBePrinted: boolean;
}

export interface Feedback {
  readonly cause: Cause | null;
  /** The verdict, as a sentence. */
  readonly outcome: string;
  /** Where the list went wrong, and why. It is empty if there is nothing to correct. */
  readonly advice: string;
}

export function feedbackOn(findings: Findings): Feedback {
  const { cause, read, earlierLine, unmatchedLine } = findings;
  const { stoppedAt, wrongBoardLine } = read;
  const advice = [
    cause && describeCause(cause, findings),
    describeDeparture(findings),
    stoppedAt &&
      `The list broke off on line ${formatCount(stoppedAt.line)}, at ${quote(stoppedAt.text)}.`,
    wrongBoardLine &&
      `The position on line ${formatCount(wrongBoardLine)} is not the one that the moves lead to.`,
    unmatchedLine &&
      `Line ${formatCount(unmatchedLine.line)} names pegs, but does not match the pattern and was passed over: ${quote(unmatchedLine.text)}.`,
    earlierLine &&
      `The last list counts: an earlier one, from line ${formatCount(earlierLine)}, was passed over.`,
    describeNames(findings),
  ];
  return { cause, outcome: describeOutcome(findings), advice: advice.filter(Boolean).join(' ') };
}

export function describeWin(moves: number, best: BestLength | null): string {
  const solved = `Solved in ${plural(moves, 'move')}`;
  if (!best) return `${solved}.`;
  if (moves > best.moves) return `${solved}. It can be done in ${formatCount(best.moves)}.`;
  if (best.isProven) return `${solved}, the fewest possible!`;
  return `${solved}, ${moves < best.moves ? 'fewer than' : 'as few as'} the best known!`;
}

export function describeEnding(ending: Ending): string {
  switch (ending.name) {
    case 'crashed':
      return `The program stopped with an error: ${JSON.stringify(ending.error)}.`;
    case 'build-failed':
      return `The program could not be built: ${JSON.stringify(ending.error)}.`;
    case 'timed-out':
      return `The program did not end, and was cut off after ${ending.after}. Check for a loop or a recursion that never ends.`;
  }
}

/** Moves count from 1 here, as people count them. */
function describeOutcome({ puzzle, grader, grade, cause, read }: Findings): string {
  const { fault, legalMoves, position, remaining } = grade;
  if (fault) {
    const line = read.lastLine ?? 1;
    const place = line === 1 || line === fault.index + 1 ? '' : `, on line ${formatCount(line)},`;
    return `Move ${formatCount(fault.index + 1)}${place} is illegal. ${fault.detail}`;
  }
  const best = {
    moves: grader.solution.totalMoves,
    isProven: grader.solution.provenShortest ?? true,
  };
  if (position === puzzle.to) return describeWin(legalMoves, best);
  if (legalMoves === 0) return 'There are no moves.';

  const unfinished = `Unfinished after ${plural(legalMoves, 'move')}`;
  if (cause?.name === 'other-goal') {
    return `${unfinished}: the tower stands on ${abbreviate(position)}, and the goal is ${abbreviate(puzzle.to)}.`;
  }
  if (remaining === null) return `${unfinished}.`;
  return `${unfinished}: the goal is ${shortCount(remaining)} ${remaining === 1n ? 'move' : 'moves'} away.`;
}

function describeDeparture({ grader: { departure }, grade, cause }: Findings): string | null {
  // With these causes, suggesting a better move would not help.
  if (!departure || cause?.name === 'no-moves' || cause?.name === 'disk-numbers') return null;
  const { wasted, better } = departure;
  // After a crash or a time-out, the next move is not suggested. A wasted move before it is still
  // reported.
  if (!wasted && ['crashed', 'build-failed', 'timed-out'].includes(cause?.name ?? '')) return null;
  const number = formatCount((grade.firstWasted ?? grade.legalMoves) + 1);
  if (wasted) {
    const instead = better
      ? `${inWords(better)} would have been better`
      : 'the puzzle was already solved';
    return `The list first left the shortest way at move ${number}, ${inWords(wasted)}: ${instead}.`;
  }
  if (!better) return grade.fault && 'The puzzle was already solved, so the list should end there.';
  if (grade.legalMoves === 0) return `A shortest solution begins with ${inWords(better)}.`;
  const earlier = grade.fault ? 'before it' : 'so far';
  return `The moves ${earlier} are right, and move ${number} could be ${inWords(better)}.`;
}

function inWords({ disk, from, to }: Move): string {
  return `disk ${disk} from ${from} to ${to}`;
}

/**
 * Says which of the list's names is which peg, because the feedback uses letters. Numbered pegs are
 * explained only if the list is not optimal.
 */
function describeNames({ names = [], grade }: Findings): string | null {
  const own = names.filter(({ name, peg }) => name.toUpperCase() !== peg);
  const areNumbers = own.every(({ name }) => /^\d+$/.test(name));
  if (own.length === 0 || (areNumbers && grade.verdict === 'optimal')) return null;
  const sorted = names.toSorted((one, other) => one.peg.localeCompare(other.peg));
  return `In this list, ${listed(sorted.map(({ name, peg }) => `${quote(name)} is peg ${peg}`))}.`;
}

function describeCause(cause: Cause, { puzzle, read, mayBePrinted }: Findings): string | null {
  const ifPrinted = (advice: string): string => (mayBePrinted ? ` ${advice}` : '');
  switch (cause.name) {
    case 'no-moves':
      return `${read.skippedLines === 0 ? 'The text is empty' : 'The text holds no list'}.${ifPrinted('If a program printed it, check that it gets its input, calls its solver, and does not stop with an error.')}`;
    case 'crashed':
    case 'build-failed':
    case 'timed-out':
      return describeEnding(cause);
    case 'disk-numbers':
      return 'By their pegs alone, these moves solve the puzzle. Check the numbers of the disks, which count from 1 for the smallest.';
    case 'went-on':
      return 'The list reaches the goal, and then leaves it again.';
    case 'other-goal':
      return (
        towerPeg(puzzle.to) &&
        `Check which peg is given as the goal, and which as the spare${mayBePrinted ? ', in the first call' : ''}.`
      );
    case 'reversed':
      return 'With the two pegs of every move swapped, this is a solution. Write the peg that a disk leaves first, and then the one that it reaches.';
    case 'other-size':
      return `These moves solve the puzzle for ${plural(cause.sizes[0] ?? 0, 'disk')}, not ${formatCount(puzzle.disks)}.${ifPrinted('If a program printed them, check its base case, and that it uses the number that it is given.')}`;
    case 'several-runs':
      return `The text holds several solutions, for ${describeSizes(cause.sizes)} disks. Hand in just one, for ${plural(puzzle.disks, 'disk')}.`;
  }
}

function describeSizes(sizes: readonly number[]): string {
  return listed([...new Set(sizes)].map(String));
}
