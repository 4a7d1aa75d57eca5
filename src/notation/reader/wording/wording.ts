// Learns how a program words its moves, from the first lines that it printed.
import type { Task } from '../reader.js';
import { isBoard } from '../lines/boards.js';
import { labelIn } from '../lines/labels.js';
import { captionOf } from '../lines/likeness.js';
import { isNamed, lineOf, type Line, type Part } from '../lines/line.js';
import { isAboutPuzzle } from '../lines/mentions.js';
import { TRACE } from '../lines/words.js';
import { splitPrompt } from './prompt.js';
import { moveIn, templateOf, type Template } from './template.js';

export interface Wording {
  /** One, or two where the smallest disk has a line of its own in the program. */
  readonly templates: [Template, ...Template[]];
  /** The words of the other lines that keep coming back, such as a board's captions. */
  readonly captions: ReadonlySet<string>;
}

interface Candidate {
  readonly template: Template;
  /** The indexes of its lines. */
  readonly rows: number[];
  readonly lines: Line[];
}

/** How much a shape looks like a move. */
const CLARITY = { bareNumbers: 0, withDisk: 1, withTo: 2, threePegs: 3, twoPegs: 4 };

export function templateFor({ shape }: Line, { templates }: Wording): Template | undefined {
  return templates.find(({ sample }) => sample.shape === shape);
}

export function learnWording(lines: Line[], task: Task): Wording | undefined {
  const [main, ...rivals] = candidatesIn(lines, task)
    .filter((candidate) => isConvincing(candidate, task) || candidate.rows.length === 1)
    .sort(
      (one, other) =>
        Number(isConvincing(other, task)) - Number(isConvincing(one, task)) ||
        clarity(other) - clarity(one) ||
        other.rows.length - one.rows.length,
    );
  if (!main || !isConvincing(main, task)) return undefined;

  const second = rivals.find(
    (rival) => differByDisk(main.template, rival.template) || takeTurns(main, rival),
  );
  const moveRows = new Set([...main.rows, ...(second?.rows ?? [])]);
  const firstRow = Math.min(...moveRows);
  return {
    templates: second ? [main.template, second.template] : [main.template],
    captions: captionsOf(lines.filter((_, row) => row > firstRow && !moveRows.has(row))),
  };
}

function candidatesIn(lines: Line[], task: Task): Candidate[] {
  const rowsByShape = new Map<string, number[]>();
  for (const [row, line] of lines.entries()) {
    if (line.parts.length < 2 || isBoard(line) || line.shape.includes('[ [')) continue;
    rowsByShape.set(line.shape, [...(rowsByShape.get(line.shape) ?? []), row]);
  }

  return [...rowsByShape.values()].flatMap((rows) => {
    const alike = rows.map((row) => lines[row] as Line);
    const sample = alike[0] as Line;
    const prompted = lines
      .slice(0, rows[0])
      .findLastIndex(({ shape }) => shape.endsWith(sample.shape));
    const ending = prompted < 0 ? undefined : splitPrompt(lines[prompted] as Line, sample)?.ending;
    if (ending) {
      rows.unshift(prompted);
      alike.unshift(ending);
    }
    const template = templateOf(alike, task);
    const isTrace = template?.disk !== undefined && TRACE.test(sample.shape);
    return template && !isTrace ? [{ template, rows, lines: alike }] : [];
  });
}

/** Any sentence may mention two pegs, so one line makes no list unless more speaks for it. */
function isConvincing({ template, rows }: Candidate, { puzzle }: Task): boolean {
  if (rows.length > 1) return true;
  const { sample, disk } = template;
  const movesSmallest = disk !== undefined && sample.parts[disk]?.text === '1';
  const afterPrompt = lineOf(
    sample.parts.slice(sample.parts.findLastIndex(({ text }) => ':?'.includes(text)) + 1),
  );
  return movesSmallest || (puzzle.disks === 1 && !isAboutPuzzle(afterPrompt));
}

/** Boards and traces of calls can outnumber the moves, but they look less like moves. */
function clarity({ template: { sample, from } }: Candidate): number {
  const { parts, hasNumberedPegs } = sample;
  if (hasNumberedPegs) {
    const labels = parts.map(labelIn);
    if (labels.includes('to')) return CLARITY.withTo;
    return labels.includes('disk') ? CLARITY.withDisk : CLARITY.bareNumbers;
  }
  // A trace names the third peg too.
  const capitals = parts.filter(({ text }) => /^[A-HJ-Z]$/.test(text));
  const mayBeTrace = capitals.length > 2 && capitals.includes(parts[from] as Part);
  return mayBeTrace ? CLARITY.threePegs : CLARITY.twoPegs;
}

/** Whether one is the other without its disk, and could not be the other without a peg. */
function differByDisk(one: Template, other: Template): boolean {
  const [shorter, longer] =
    one.sample.parts.length < other.sample.parts.length ? [one, other] : [other, one];
  const { parts } = longer.sample;
  if (longer.disk === undefined || parts[longer.disk + 1]?.kind === 'number') return false;
  const isHalf =
    longer.sample.hasNumberedPegs && !parts.some((part) => part.kind === 'word' || isNamed(part));
  return !isHalf && lineOf(parts.toSpliced(longer.disk, 1)).shape === shorter.sample.shape;
}

/** The smallest disk makes every other move. A line that only echoes the one before it is no move. */
function takeTurns(one: Candidate, other: Candidate): boolean {
  if (
    other.rows.length < 2 ||
    one.template.sample.hasNumberedPegs !== other.template.sample.hasNumberedPegs
  )
    return false;
  const moves = [one, other]
    .flatMap(({ template, rows, lines }) =>
      lines.map((line, index) => ({ template, row: rows[index] ?? 0, ...moveIn(line, template) })),
    )
    .sort((earlier, later) => earlier.row - later.row);
  return moves.every(({ template, from, to }, index) => {
    const previous = moves[index - 1];
    return previous?.template !== template && (previous?.from !== from || previous.to !== to);
  });
}

function captionsOf(lines: Line[]): Set<string> {
  const captions = lines.filter(({ shape }) => shape !== '').map((line) => captionOf(line));
  return new Set(captions.filter((caption, index) => captions.indexOf(caption) < index));
}
