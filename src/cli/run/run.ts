import { access } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import { solvedView } from '../../protocol/views.js';
import { badValue } from '../../puzzle/puzzle-error.js';
import { assignmentOf, gradeText, type Assignment } from '../verify/grade.js';
import { pageAt, parametersIn, type GradingFlags } from '../verify/grading-flags.js';
import { printResults } from '../verify/print-results.js';
import { failure, reachesGoal, type Graded, type Result } from '../verify/result.js';
import { fileTable } from '../verify/table.js';
import { namesFile, wordsOf } from './command.js';
import { endingOfBuild, endingOfRun, outputOf } from './ending.js';
import { checkNoneMissing, isFolder, MissingProgram, withOwnFiles } from './programs.js';
import { ProgressLine } from './progress.js';
import type { Commands, Workspace } from './runner.js';
import { withSandbox } from './sandbox/sandbox.js';
import { withoutSandbox } from './unsandboxed.js';

export interface RunFlags extends GradingFlags {
  readonly command: string;
  readonly timeout: string;
  readonly build?: string;
  readonly buildTimeout: string;
  readonly sandbox: boolean;
}

const MAX_SECONDS = 86_400;
/**
 * The output limit. It allows for a banner or a stack trace, and for a drawn board after each move.
 */
const OUTPUT_BYTES = { base: 2 ** 20, perMove: 2 ** 12, max: 2 ** 28 };

export async function runClass(files: string[], options: RunFlags): Promise<void> {
  const { command, timeout, build, buildTimeout, sandbox, ...flags } = options;
  const commands = commandsFor(command, build, files);
  const seconds = secondsIn('timeout', timeout);
  const buildLimits = {
    seconds: secondsIn('buildTimeout', buildTimeout),
    bytes: OUTPUT_BYTES.base,
  };
  const page = pageAt(flags.link);
  const sizes = (flags.disks?.split(',') ?? [undefined]).map((disks) =>
    assignmentOf(parametersIn({ ...flags, disks: disks?.trim() })),
  );
  // A summary by size needs every program's result at every size, even after a failure.
  const countsEverySize = /\b(?:disks|totalMoves)\b/.test(flags.summary ?? '');
  const open = sandbox ? await withSandbox(commands, files) : withoutSandbox(commands);
  const progress = new ProgressLine(files.length);

  async function runAt(workspace: Workspace, size: Assignment): Promise<Graded> {
    const limits = { seconds, bytes: maxBytesFor(size) };
    const exit = await workspace.run(commands.run, size.solution.puzzle.disks, limits);
    checkNoneMissing(commands.run, exit);
    return gradeText(size, outputOf(exit), { ending: endingOfRun(exit) }, page);
  }

  async function gradeIn(workspace: Workspace): Promise<Graded[]> {
    const firstSize = (sizes[0] as Assignment).solution.puzzle.disks;
    const built = commands.build && (await workspace.build(commands.build, firstSize, buildLimits));
    if (built) checkNoneMissing(commands.build ?? [], built);
    const ending = built && endingOfBuild(built);

    const grades = [];
    for (const size of sizes) {
      const graded = await (ending
        ? gradeText(size, '', { ending }, page)
        : runAt(workspace, size));
      grades.push(graded);
      if (!countsEverySize && !reachesGoal(graded.outcome)) break;
    }
    return countsEverySize ? grades : grades.slice(-1);
  }

  async function gradeSubmission(file: string): Promise<Result[]> {
    let workspace: Workspace | undefined;
    try {
      await access(file);
      workspace = await open(file);
      return (await gradeIn(workspace)).map((graded) => ({ file, ...graded }));
    } catch (error) {
      if (error instanceof MissingProgram) throw error;
      const counted = countsEverySize ? sizes : sizes.slice(0, 1);
      return counted.map(({ solution }) => ({
        file,
        ...failure(error),
        solved: solvedView(solution),
      }));
    } finally {
      workspace?.close();
      progress.advance();
    }
  }

  async function* results(): AsyncGenerator<Result> {
    // Rows are printed in order. Any number may wait, so that one slow program does not leave the
    // other cores idle.
    const pace = { concurrency: availableParallelism(), backpressure: Infinity };
    for await (const rows of pMapIterable(files, gradeSubmission, pace)) yield* rows;
  }

  const puzzles = sizes.map(({ solution }) => solvedView(solution));
  return printResults(progress.around(results()), flags, (rows) => fileTable(rows, files, puzzles));
}

function commandsFor(command: string, build: string | undefined, files: string[]): Commands {
  const run = wordsOf('command', command);
  if (build === undefined && !run.some(namesFile) && !files.some(isFolder)) {
    throw badValue('command', "a command with {} for the file, such as 'python3 {}'", command);
  }
  return withOwnFiles({ run, build: build === undefined ? undefined : wordsOf('build', build) });
}

function secondsIn(flag: string, value: string): number {
  const seconds = Number(value);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw badValue(flag, `a number of seconds, over 0 and up to ${MAX_SECONDS}`, value);
}

function maxBytesFor({ solution }: Assignment): number {
  return Math.min(
    OUTPUT_BYTES.base + OUTPUT_BYTES.perMove * Number(solution.totalMoves),
    OUTPUT_BYTES.max,
  );
}
