// Positions, written as stacks of disk numbers. Only each disk's peg counts, so a stack may be
// listed from its top or from its bottom.
import { ALL_PEGS } from '../../../puzzle/peg.js';
import type { Position } from '../../../puzzle/position.js';
import { matchAt, matchesOf } from '../split/matches.js';
import { namingOf } from '../peg-names.js';
import type { ReadContext } from '../context.js';
import { PEG_NAME, PEG_WORD, WORD_START } from '../vocabulary.js';
import type { Stack } from './record.js';

interface PlacedStack extends Stack {
  readonly start: number;
  readonly end: number;
}

/** A text with more brackets and labels than this is not searched for a position. */
const MAX_SIGNS = 64;
const BETWEEN_STACKS = /^[\s,;|"'*]*$/;

const LABEL = String.raw`${WORD_START}(?:${PEG_WORD}[ _]?#?)?(${PEG_NAME})(?: ${PEG_WORD})?["'*]{0,2}`;
const LISTED = String.raw`\[([\d\s,"']*)\]`;
/** In `1: 3 2 2: 1`, the number before a colon is the next label. */
const BARE = String.raw`((?:[ \t,]{0,9}\d+\b(?! ?:))*)(?: ?(?:empty|-$))?`;
const STACK = `${LABEL}(?: ?[:=]?[ *]{0,9}${LISTED}| ?[:=]${BARE})|${LISTED}`;

const STACKS = new RegExp(STACK, 'gi');
const LONE_STACK = new RegExp(`^[-*\\s]*(?:${STACK})[\\s,]*$`, 'i');
const BRACKETED_STACKS = new RegExp(String.raw`.(?:\s*${LISTED},?){3,8}\s*[\])]`, 'y');

export class Positions {
  readonly #context: ReadContext;

  constructor(context: ReadContext) {
    this.#context = context;
  }

  /**
   * Finds the last position in a text. Returns the position, its own text, and the rest of the
   * text.
   */
  find(text: string): { position: Position; text: string; rest: string } | undefined {
    const { pegs } = this.#context;
    const signs = text.match(/\[(?=\s*["']?[\d\]])|\w[:=]/g)?.length ?? 0;
    if (signs < pegs || signs > MAX_SIGNS) return undefined;
    for (const run of this.#runsIn(text).reverse()) {
      // Only the last stacks are used, because a move before them may look like a stack or a label.
      const stacks = run.slice(-pegs);
      const position = this.positionOf(stacks);
      if (position === undefined) continue;
      const [{ start }, { end }] = [stacks[0], stacks.at(-1)] as [PlacedStack, PlacedStack];
      const hasLabels = stacks.every(({ label }) => label);
      const from = hasLabels ? start : text.indexOf('[', start);
      const rest = `${text.slice(0, from)} ${text.slice(end)}`;
      return { position, text: text.slice(from, end), rest };
    }
    return undefined;
  }

  /** Whether the bracket at this place opens a position. */
  startsAt(row: string, at: number): boolean {
    const stacks = matchAt(BRACKETED_STACKS, row, at);
    if (stacks?.slice(1).match(/\[/g)?.length !== this.#context.pegs) return false;
    return /\[\s*\]/.test(stacks) || this.find(stacks) !== undefined;
  }

  loneStack(text: string): Stack | undefined {
    const match = LONE_STACK.exec(this.#context.longNames.mask(text));
    const stack = match ? stackOf(match, text) : undefined;
    // With a zero or a repeated number, `[1, 0, 2]` and `2: 1 1` are more likely moves.
    const hasNoDouble = stack && new Set([0, ...stack.disks]).size > stack.disks.length;
    return hasNoDouble || /^[-*\s]*[a-z]/i.test(text) ? stack : undefined;
  }

  /**
   * The position that the stacks show. It is undefined if they are more likely moves, and an empty
   * string if a disk is missing or repeated.
   */
  positionOf(stacks: readonly Stack[]): Position | undefined {
    const { pegs, puzzle } = this.#context;
    if (stacks.length !== pegs) return undefined;
    const numbers = stacks.reduce((sum, { disks }) => sum + disks.length, 0);
    const zeros = stacks.reduce(
      (sum, { disks }) => sum + disks.filter((disk) => !this.#sizeOf(disk)).length,
      0,
    );
    // A zero is either the smallest disk, as in `[1, 0] [] []`, or padding for an empty place.
    const first = numbers === puzzle.disks && zeros === 1 ? 0 : 1;
    const count = numbers - first * zeros;
    if (count === 0) return undefined;

    const labelled = this.#pegsByLabel(stacks);
    const codes = Array<number>(count).fill(0);
    stacks.forEach(({ disks }, index) => {
      const code = ((labelled ?? ALL_PEGS)[index] as string).charCodeAt(0);
      for (const disk of disks.map((each) => this.#sizeOf(each))) {
        if (disk >= first && disk < first + count) codes[first + count - 1 - disk] = code;
      }
    });
    if (!codes.includes(0)) return String.fromCharCode(...codes);
    const hasLetters = labelled && stacks.every(({ label }) => label >= 'A');
    return hasLetters || stacks.some(({ disks }) => disks.length === 0) ? '' : undefined;
  }

  /** With `diskNames` such as `3,2,1`, a disk's number is not its size. */
  #sizeOf(number: number): number {
    const index = this.#context.diskNameSets[0]?.indexOf(String(number)) ?? -1;
    return index < 0 ? number : index + 1;
  }

  /** Groups the stacks that have only punctuation between them. */
  #runsIn(text: string): PlacedStack[][] {
    const runs: PlacedStack[][] = [];
    let end = 0;
    for (const match of matchesOf(STACKS, this.#context.longNames.mask(text))) {
      const start = match.index;
      if (end === 0 || !BETWEEN_STACKS.test(text.slice(end, start))) runs.push([]);
      end = start + match[0].length;
      const { label, disks } = stackOf(match, text);
      runs.at(-1)?.push({ label, disks, start, end });
    }
    return runs;
  }

  /** A recursive program may print its pegs in any order: `C: [] A: [2] B: [1]` */
  #pegsByLabel(stacks: readonly Stack[]): string[] | undefined {
    const labels = stacks.map(({ label }) => label);
    const naming = labels.includes('') ? undefined : namingOf(labels, this.#context);
    const pegs = naming && labels.map((label) => naming.pegOf(label) ?? '');
    const areAll = pegs && ALL_PEGS.slice(0, pegs.length).every((peg) => pegs.includes(peg));
    return areAll ? pegs : undefined;
  }
}

/** The match is in a masked text, so the label's letters are taken from the text itself. */
function stackOf(match: RegExpExecArray, text: string): Stack {
  const maskedLabel = match[1] ?? '';
  const labelStart = match.index + match[0].indexOf(maskedLabel);
  const label = text.slice(labelStart, labelStart + maskedLabel.length);
  const disks = (match[2] ?? match[3] ?? match[4])?.match(/\d+/g)?.map(Number) ?? [];
  return { label: label.length === 1 ? label.toUpperCase() : label.toLowerCase(), disks };
}
