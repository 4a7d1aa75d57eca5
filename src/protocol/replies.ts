// A schema's `title` is its name in the specs, and so in generated clients.
import { z } from 'zod';
import { FAULT_REASONS } from '../puzzle/board.js';
import { ALL_PEGS, PEGS } from '../puzzle/peg.js';
import { MAX_DISKS } from '../puzzle/puzzle.js';
import { MAX_PEGS, MIN_PEGS } from '../puzzle/rules.js';
import { CALL_PHASES, PARKING_PHASES, type Explanation } from '../solver/explanation.js';
import { VERDICTS } from '../solver/grader.js';
import { MAX_SEED } from '../solver/random.js';
import { digits } from './fields.js';

const peg = z.enum(ALL_PEGS).meta({ title: 'Peg' });
const classicPeg = z.enum(PEGS).meta({ title: 'ClassicPeg' });
const disk = z.int().min(1).max(MAX_DISKS);

export const position = z
  .string()
  .regex(/^[A-H]+$/)
  .describe('One peg letter per disk, largest first.');

export const move = z
  .object({ disk: disk.describe('1 is the smallest.'), from: peg, to: peg })
  .meta({ title: 'Move' });

const stack = z.array(disk);
const extra = stack.optional();

export const stacks = z
  .object({ A: stack, B: stack, C: stack, D: extra, E: extra, F: extra, G: extra, H: extra })
  .meta({ title: 'Stacks' })
  .describe("The disks on each of the puzzle's pegs, bottom first.");

export const puzzle = z
  .object({
    disks: disk,
    from: position,
    to: position,
    pegs: z
      .int()
      .min(MIN_PEGS + 1)
      .max(MAX_PEGS)
      .optional()
      .describe('Absent when there are 3.'),
    rules: z.string().optional().describe('A name, or the allowed moves. Absent when `classic`.'),
  })
  .meta({ title: 'Puzzle' });

const transfer = z
  .object({ disks: disk, from: classicPeg, to: classicPeg })
  .meta({ title: 'Transfer' });
const call = transfer.extend({ spare: classicPeg }).meta({ title: 'Call' });
const openCall = call
  .extend({
    phase: z.enum(CALL_PHASES).meta({ title: 'CallPhase' }),
    detour: z
      .boolean()
      .optional()
      .describe('Under restricted rules: the largest disk goes by way of `spare`.'),
  })
  .meta({ title: 'OpenCall' });
const parkingCall = z
  .object({
    disks: disk,
    smallest: disk,
    largest: disk,
    from: peg,
    to: peg,
    free: z.array(peg),
    parked: z.int().min(0).describe('How many of the smallest wait on the first free peg.'),
    phase: z.enum(PARKING_PHASES).meta({ title: 'ParkingPhase' }),
  })
  .meta({ title: 'ParkingCall' });
const distance = z.int().min(0);

const closedFormExplanation = z.object({
  algorithm: z.literal('closed-form'),
  transfer,
  counter: z.string().describe("The move's number within the transfer, in binary."),
  disk,
});
const recursiveExplanation = z.object({
  algorithm: z.literal('recursive'),
  calls: z.array(openCall).describe('Outermost first.'),
});
const iterativeExplanation = z.object({
  algorithm: z.literal('iterative'),
  stack: z.array(call).describe('Bottom first.'),
});
const diskDestination = z.object({ disk, peg: classicPeg, destination: classicPeg });
const propagationExplanation = z.object({
  algorithm: z.literal('propagation'),
  disks: z.array(diskDestination.meta({ title: 'DiskDestination' })).describe('Largest first.'),
});
const frameStewartExplanation = z.object({
  algorithm: z.literal('frame-stewart'),
  calls: z.array(parkingCall).describe('Outermost first.'),
});
const ratedMove = move.extend({ distance: distance.nullable() }).meta({ title: 'RatedMove' });
const searchExplanation = z.object({
  algorithm: z.literal('search'),
  distance,
  moves: z
    .array(ratedMove)
    .describe(
      'Each legal move, and the distance that it leaves; null where that is not known, and the move comes no closer.',
    ),
});

export const explanation: z.ZodType<Explanation> = z
  .discriminatedUnion('algorithm', [
    closedFormExplanation.meta({ title: 'ClosedFormExplanation' }),
    recursiveExplanation.meta({ title: 'RecursiveExplanation' }),
    iterativeExplanation.meta({ title: 'IterativeExplanation' }),
    propagationExplanation.meta({ title: 'PropagationExplanation' }),
    frameStewartExplanation.meta({ title: 'FrameStewartExplanation' }),
    searchExplanation.meta({ title: 'SearchExplanation' }),
  ])
  .meta({ title: 'Explanation' })
  .describe(
    "The algorithm's working state just before a move. Apart from `algorithm`, its fields are for display and may change.",
  );

const solved = z.object({
  puzzle,
  totalMoves: digits.describe('The length of the solution.'),
  provenShortest: z
    .boolean()
    .optional()
    .describe('With more than three pegs. False where the solution is not proven shortest here.'),
});

export const summaryReply = solved.extend({
  yearsAtOneMovePerSecond: digits.describe('Whole years of 365.25 days.'),
});

export const solutionReply = solved.extend({ moves: z.array(move) });

export const pageReply = solved.extend({
  offset: digits,
  position: position.describe("The position before the page's first move."),
  moves: z.array(move),
  nextOffset: digits.nullable().describe('Null on the last page.'),
  next: z.string().nullable().describe("The next page's relative URL; null on the last page."),
});

export const snapshot = solved.extend({ offset: digits, position, stacks });

export const positionReply = snapshot.extend({
  move: move.nullable().describe('The next move; null at the end.'),
});

export const explainReply = positionReply.extend({ explanation: explanation.nullable() });

export const randomReply = solved.extend({ seed: z.int().min(0).max(MAX_SEED) });

export const hintReply = z.object({
  puzzle,
  position,
  move: move.nullable().describe('The best move from `position`; null at the goal.'),
  remaining: digits.describe(
    'The fewest moves from `position` to the goal. Where `provenShortest` is false, those that the solution takes.',
  ),
  offset: digits
    .nullable()
    .describe("Where the puzzle's own solution passes through `position`; null if it does not."),
});

const index = z.int().min(0);
const line = z.int().min(1);

export const verifyReply = solved.extend({
  verdict: z
    .enum(VERDICTS)
    .meta({ title: 'Verdict' })
    .describe('`solved` is correct, but longer than needed.'),
  legalMoves: index.describe('How many moves were replayed, up to the end or the first fault.'),
  position: position.describe('The position after those moves.'),
  remaining: digits
    .nullable()
    .describe(
      'The fewest moves from `position` to the goal. Null where that is not known, on more than three pegs.',
    ),
  firstWasted: index
    .nullable()
    .describe(
      "The index of the first legal move that came no closer to the goal. Always null past the search's reach.",
    ),
  fault: z
    .object({
      index,
      reason: z.enum(FAULT_REASONS).meta({ title: 'FaultReason' }),
      detail: z.string(),
    })
    .meta({ title: 'Fault' })
    .nullable()
    .describe('The first illegal move.'),
  read: z
    .object({
      firstLine: line.nullable().describe('The line of the first move graded, from 1.'),
      lastLine: line.nullable().describe('The line of the last move graded.'),
      skippedLines: index.describe('How many other lines, blank ones aside, were passed over.'),
      stoppedAt: z
        .object({ line, text: z.string() })
        .meta({ title: 'Excerpt' })
        .nullable()
        .describe('Text that is no move, inside a list that had not closed.'),
      wrongBoardLine: line
        .nullable()
        .describe(
          'The line of the first position, shown among the moves, that the replay does not reach.',
        ),
    })
    .meta({ title: 'ReadPart' })
    .describe('Which part of the body was graded.'),
  stacks: stacks.describe('`position`, by peg, bottom first.'),
  nextMoves: z
    .array(move)
    .describe('Every legal move from `position`, in the order AB, AC, …, BA, ….'),
  feedback: z
    .object({
      text: z.string().describe("A few sentences for the list's author. Their wording may change."),
      cause: z
        .string()
        .nullable()
        .describe(
          'Named only where it is certain: `no-moves`, `crashed`, `other-goal`, `other-size`, `reversed`, `disk-numbers`, `went-on`, `several-runs`, or outside the route `timed-out`, `build-failed` and `cut-off`. More may be added.',
        ),
    })
    .meta({ title: 'Feedback' }),
});

export const healthReply = z.object({ status: z.literal('ok'), version: z.string() });

export type Totals = z.infer<typeof solved>;
export type Snapshot = z.infer<typeof snapshot>;
export type SummaryBody = z.infer<typeof summaryReply>;
export type SolutionBody = z.infer<typeof solutionReply>;
export type PageBody = z.infer<typeof pageReply>;
export type PositionBody = z.infer<typeof positionReply>;
export type ExplainBody = z.infer<typeof explainReply>;
export type RandomBody = z.infer<typeof randomReply>;
export type HintBody = z.infer<typeof hintReply>;
export type VerifyBody = z.infer<typeof verifyReply>;
export type HealthBody = z.infer<typeof healthReply>;
