import { formatMove, type Move } from '../puzzle/move.js';

export const FORMAT_NAMES = ['json', 'ndjson', 'csv', 'text'] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

export interface Format {
  readonly mediaType: string;
  /** The text before the first move. */
  readonly heading: string;
  /** The text between two moves. */
  readonly separator: string;
  readonly encode: (move: Move) => string;
}

function toJson({ disk, from, to }: Move): string {
  return `{"disk":${disk},"from":"${from}","to":"${to}"}`;
}

/** Caches each move's text. The solver reuses its move objects, so they serve as keys. */
function cached(encode: (move: Move) => string): (move: Move) => string {
  const texts = new WeakMap<Move, string>();
  return (move) => {
    let text = texts.get(move);
    if (text === undefined) {
      text = encode(move);
      texts.set(move, text);
    }
    return text;
  };
}

function lines(mediaType: string, line: (move: Move) => string, heading = ''): Format {
  return { mediaType, heading, separator: '', encode: cached((move) => `${line(move)}\n`) };
}

export const FORMATS: Record<FormatName, Format> = {
  json: { mediaType: 'application/json', heading: '', separator: ',', encode: cached(toJson) },
  ndjson: lines('application/x-ndjson', toJson),
  csv: lines('text/csv', ({ disk, from, to }) => `${disk},${from},${to}`, 'disk,from,to\n'),
  text: lines('text/plain', formatMove),
};
