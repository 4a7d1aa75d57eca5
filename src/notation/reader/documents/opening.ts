import { lineParser, type BodyLine } from '../lines/line.js';
import { LineSplitter, PRINTED_LINE_END } from '../lines/splitter.js';
import type { Task } from '../reader.js';
import { LONGEST_LINE } from '../tokens/cursor.js';
import { learnWording, templateFor, type Wording } from '../wording/wording.js';

const MOST_LINES = 400;

/** The start of a body, as lines, and the wording that they show. */
export class Opening {
  readonly lines: BodyLine[];
  readonly wording: Wording | undefined;

  constructor(
    readonly text: string,
    readonly task: Task,
    readonly firstLine: number,
  ) {
    const splitter = new LineSplitter(LONGEST_LINE, PRINTED_LINE_END, firstLine);
    const ended = splitter.split(text);
    // A last line that is cut off would pass for half a move, but it may be all there is.
    const lines = (ended.length > 0 ? ended : splitter.split('\n')).slice(0, MOST_LINES);
    const parse = lineParser(task);
    this.lines = lines.map((line) => ({ ...line, ...parse(line.text) }));
    this.wording = learnWording(this.lines, task);
  }

  /** Whether the line with this number is a move in the wording, or lies past the opening. */
  isWordedAt(number: number): boolean {
    const line = this.lines.find((each) => each.number === number);
    return !line || (this.wording !== undefined && templateFor(line, this.wording) !== undefined);
  }
}
