// How like one line is to another.
import { isValue, lineOf, wordsOf, type Line } from './line.js';

/** Whether it is the start of the sample, even if cut within a word or an arrow, or its end. */
export function isCutFrom(line: Line, sample: Line): boolean {
  const parts = line.parts.filter(({ kind }) => kind !== 'board');
  const last = parts.at(-1);
  if (!last) return false;
  const { shape } = lineOf(parts);
  if (sample.shape.startsWith(shape)) return true;
  if (shape !== '#' && parts.some(isValue) && sample.shape.endsWith(shape)) return true;

  const whole = lineOf(parts.slice(0, -1));
  const cut = sample.parts[whole.parts.length];
  if (!cut || whole.parts.length === 0 || !sample.shape.startsWith(whole.shape)) return false;
  if (cut.kind === 'arrow') return '-=<'.includes(last.text);
  if (cut.kind === 'name') return last.kind === 'word' || last.kind === 'letter';
  return cut.text.startsWith(last.text);
}

/** Whether it is the sample but for one value, which is missing or is a word such as `None`. */
export function lacksAValue({ parts }: Line, sample: Line): boolean {
  const standIns = parts.length - (sample.parts.length - 1);
  if (standIns !== 0 && standIns !== 1) return false;
  return sample.parts.some(
    (part, index) =>
      isValue(part) &&
      lineOf(parts.toSpliced(index, standIns)).shape ===
        lineOf(sample.parts.toSpliced(index, 1)).shape,
  );
}

/** Whether it has most of the sample's words, and a value. */
export function isWordedLike(line: Line, sample: Line): boolean {
  const words = new Set(wordsOf(line));
  const sampleWords = new Set(wordsOf(sample));
  const shared = [...sampleWords].filter((word) => words.has(word)).length;
  return shared >= Math.max(2, (2 / 3) * sampleWords.size) && line.parts.some(isValue);
}

/** What stays of a line from one board to the next: its words and its marks. */
export function captionOf(line: Line): string {
  const marks = line.parts.filter(({ kind, text }) => kind === 'mark' && text !== ',');
  return [...wordsOf(line), ...new Set(marks.map(({ text }) => text))].join(' ');
}
