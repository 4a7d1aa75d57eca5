// Turns a grade into what the page shows: the verdict, the advice, and flags on the timeline.
import { Board } from '../../puzzle/board.js';
import { moveOf, type Move } from '../../puzzle/move.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { rulesOf } from '../../puzzle/rules.js';
import { formatCount, plural } from '../../puzzle/wording.js';
import type { ListedMove, Passage } from '../../grading/reader/lex/record.js';
import type { ListGrade } from '../../grading/grading.js';
import type { Suggestion } from '../../grading/input/options.js';
import { wholeLine, type GradedSubmission, type Refused } from './grading.js';
import { inPageWords } from './page-words.js';

export type Tone = 'solved' | 'open' | 'fault';

export interface Flag {
  readonly kind: 'claimed' | 'wasted' | 'fault';
  /** The replay's offset at the flag. */
  readonly offset: number;
  readonly passage: Passage;
  readonly label: string;
  /** What to say beside the board, in place of the verdict. */
  readonly message?: string;
}

interface Findings {
  readonly verdict: string;
  readonly advice: string;
  /** Which part of the text was graded. */
  readonly scope?: string;
  /** The most serious comes last. */
  readonly flags: readonly Flag[];
  /** Set if there is no grade. The advice then says why. */
  readonly isRefused?: true;
  /** The reading option that the advice asks for. */
  readonly advisedOption?: string;
  /** The options with which the text can be read. */
  readonly suggestion?: Suggestion;
  /** Another number of disks, which the list does solve. */
  readonly solvedDisks?: number;
}

export interface Report extends Findings {
  readonly tone: Tone;
  /** The legal moves. */
  readonly moves: readonly Move[];
  /** The legal moves as they were written, followed by any illegal one. */
  readonly listed: readonly ListedMove[];
  /** Whether the legal moves stop short of the goal, where the solver can take over. */
  readonly canBeFinished: boolean;
}

export function toneOf(outcome: GradedSubmission['outcome']): Tone {
  if ('reason' in outcome || outcome.fault) return 'fault';
  return outcome.verdict === 'unfinished' ? 'open' : 'solved';
}

export function reportOn(graded: GradedSubmission, puzzle: Puzzle): Report {
  const { outcome, moves: listed } = graded;
  const board = new Board(puzzle.from, rulesOf(puzzle));
  const moves: Move[] = [];
  for (const attempt of listed) {
    const move = board.judge(attempt);
    if ('reason' in move) break;
    board.apply(move);
    moves.push(moveOf(move.disk, move.from, move.to));
  }
  const canBeFinished = moves.length > 0 && board.position !== puzzle.to;
  const findings =
    'reason' in outcome ? findingsOnRefusal(outcome, moves.length) : findingsOn(outcome, graded);
  return { ...findings, tone: toneOf(outcome), moves, listed, canBeFinished };
}

function findingsOnRefusal(
  { reason, option, suggestion, passage }: Refused,
  offset: number,
): Findings {
  const findings = {
    advice: inPageWords(reason),
    advisedOption: option,
    suggestion,
    isRefused: true,
  } as const;
  if (!passage) return { ...findings, verdict: 'This cannot be checked.', flags: [] };
  const line = formatCount(passage.line);
  const flag: Flag = { kind: 'fault', offset, passage, label: `Unreadable: line ${line}` };
  return { ...findings, verdict: `Line ${line} cannot be read.`, flags: [flag] };
}

function findingsOn(grade: ListGrade, { moves }: GradedSubmission): Findings {
  const { outcome: verdict, advice, cause } = grade.feedback;
  const solvedDisks = cause?.name === 'other-size' ? cause.sizes[0] : undefined;
  const scope = scopeOf(grade);
  return { verdict, advice, scope, flags: [...flagsOf(grade, moves)], solvedDisks };
}

function scopeOf({ read: { firstLine, lastLine, skippedLines } }: ListGrade): string | undefined {
  if (skippedLines === 0 || !firstLine || !lastLine) return undefined;
  const [first, last] = [firstLine, lastLine].map(formatCount);
  const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
  return `Graded the moves on ${lines}, and passed over ${plural(skippedLines, 'other line')}.`;
}

function* flagsOf(grade: ListGrade, moves: readonly ListedMove[]): Generator<Flag> {
  const { legalMoves, firstWasted } = grade;
  const { wrongBoardLine, stoppedAt } = grade.read;
  if (wrongBoardLine) {
    const line = formatCount(wrongBoardLine);
    yield {
      kind: 'claimed',
      offset: moves.findLastIndex((move) => move.line <= wrongBoardLine) + 1,
      passage: wholeLine(wrongBoardLine),
      label: `False position: line ${line}`,
      message: `Line ${line} shows a position that the moves do not lead to.`,
    };
  }
  const wasted = firstWasted === null ? undefined : moves[firstWasted];
  if (wasted) {
    const offset = moves.indexOf(wasted) + 1;
    const number = formatCount(offset);
    const message = `Move ${number} is the first that comes no closer to the goal.`;
    yield {
      kind: 'wasted',
      offset,
      passage: wasted,
      label: `First wasted: move ${number}`,
      message,
    };
  }
  const fault = { kind: 'fault', offset: legalMoves } as const;
  const illegal = moves[legalMoves];
  if (illegal) {
    yield { ...fault, passage: illegal, label: `Illegal: move ${formatCount(legalMoves + 1)}` };
  } else if (stoppedAt) {
    const last = moves.at(-1);
    const passage = {
      ...stoppedAt,
      column: last?.line === stoppedAt.line ? last.column + last.text.length : 0,
    };
    yield { ...fault, passage, label: `Breaks off: line ${formatCount(stoppedAt.line)}` };
  }
}
