import { access } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import type { Totals } from '../../protocol/replies.js';
import { solvedView } from '../../protocol/views.js';
import { badValue } from '../../puzzle/puzzle-error.js';
import { assignmentOf, gradeText, type Assignment } from '../verify/grade.js';
import { pageAt, parametersIn, type GradingFlags } from '../verify/grading-flags.js';
import { printResults } from '../verify/print-results.js';
import { failure, reachesGoal, type Graded, type Result } from '../verify/result.js';
import { fileTable } from '../verify/table.js';
import { fillIn, wordsOf } from './command.js';
import { NotStarted, runProgram } from './process.js';
import { ProgressLine } from './progress.js';

interface Flags extends GradingFlags {
  readonly command: string;
  readonly timeout: string;
}

interface Size {
  readonly assignment: Assignment;
  readonly solved: Totals;
}

const MOST_SECONDS = 86_400;
/** Room for a banner or a crash's report, and for a drawn board after each move. */
const ROOM = { base: 2 ** 20, perMove: 2 ** 12, most: 2 ** 28 };

export async function runClass(files: string[], options: Flags): Promise<void> {
  const { command, timeout, ...flags } = options;
  const words = wordsOf(command);
  const seconds = secondsIn(timeout);
  const page = pageAt(flags.link);
  const sizes = (flags.disks?.split(',') ?? [undefined]).map((disks) =>
    sizeOf({ ...flags, disks: disks?.trim() }),
  );
  const progress = new ProgressLine(files.length);

  async function gradeAt({ assignment, solved }: Size, file: string): Promise<Graded> {
    const { disks } = solved.puzzle;
    const limits = { seconds, bytes: mostBytesFor(solved) };
    try {
      await access(file);
      const { output, ending } = await runProgram(fillIn(words, file, disks), `${disks}\n`, limits);
      return await gradeText(assignment, output, { ending }, page);
    } catch (error) {
      // Unless the file is itself the program, no other file would fare better.
      if (error instanceof NotStarted && !words[0]?.includes('{}')) throw error;
      return { ...failure(error), solved };
    }
  }

  async function gradeProgram(file: string): Promise<Result> {
    let graded!: Graded;
    for (const size of sizes) {
      graded = await gradeAt(size, file);
      if (!reachesGoal(graded.outcome)) break;
    }
    progress.advance();
    return { file, ...graded };
  }

  // Rows wait their turn without limit, so that an endless loop holds up only its own core.
  const pace = { concurrency: availableParallelism(), backpressure: Infinity };
  const puzzles = sizes.map(({ solved }) => solved);
  return printResults(progress.around(pMapIterable(files, gradeProgram, pace)), flags, (results) =>
    fileTable(results, files, puzzles),
  );
}

function sizeOf(flags: GradingFlags): Size {
  const assignment = assignmentOf(parametersIn(flags));
  return { assignment, solved: solvedView(assignment.solution) };
}

function secondsIn(timeout: string): number {
  const seconds = Number(timeout);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw badValue('timeout', `a number of seconds, over 0 and up to ${MOST_SECONDS}`, timeout);
}

function mostBytesFor({ totalMoves }: Totals): number {
  return Math.min(ROOM.base + ROOM.perMove * Number(totalMoves), ROOM.most);
}
