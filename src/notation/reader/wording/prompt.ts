// The first move often shares its line with a prompt, since what was typed is not in the output.
import { lineOf, wordsOf, type Line } from '../lines/line.js';
import { isAboutPuzzle, linkIn } from '../lines/mentions.js';
import type { Task } from '../reader.js';
import type { Template } from './template.js';

/** Splits a line that ends like the sample into what may be a prompt, and a move. */
export function splitPrompt(
  { parts, shape }: Line,
  sample: Line,
): { prompt: Line; ending: Line } | undefined {
  if (!shape.endsWith(sample.shape)) return undefined;
  const prompt = lineOf(parts.slice(0, -sample.parts.length));
  // A bare value before the move may be part of it, unlike `n:` and `n = 3:`.
  const isBareValue =
    wordsOf(prompt).length === 0 &&
    /#|@(?! [:=?]$)/.test(prompt.shape) &&
    prompt.shape !== '@ = # :';
  if (isBareValue || (prompt.shape.endsWith('#') && sample.shape.startsWith('#'))) return undefined;
  // With no space after the prompt, its last word runs into the move's first.
  const ending = sample.parts.map((part, index) =>
    part.kind === 'word' ? part : (parts.at(index - sample.parts.length) ?? part),
  );
  return { prompt, ending: lineOf(ending) };
}

/** A prompt holds no move. It asks for the number of disks, where a title such as `3 disks:` gives it. */
export function isPrompt(line: Line, { sample, disk }: Template, task: Task): boolean {
  const { parts, shape } = line;
  const givesSize = parts.some(
    ({ text }, index) => text === String(task.puzzle.disks) && parts[index + 1]?.kind === 'word',
  );
  const isTitle = disk === undefined && givesSize && isAboutPuzzle(line) && !shape.includes('?');
  const holdsMove = wordsOf(sample).length > 0 ? shape.includes(sample.shape) : linkIn(line, task);
  return !isTitle && !holdsMove;
}
