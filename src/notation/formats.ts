import { formatMove, type AnyMove } from '../puzzle/move.js';

export const FORMAT_NAMES = ['json', 'ndjson', 'csv', 'text'] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

export interface Format {
  readonly mediaType: string;
  /** Stands before the first move. */
  readonly heading: string;
  /** Stands between two moves. */
  readonly separator: string;
  readonly encode: (move: AnyMove) => string;
}

function toJson({ disk, from, to }: AnyMove): string {
  return `{"disk":${disk},"from":"${from}","to":"${to}"}`;
}

/** The solver's moves are shared objects, so each one's text needs making only once. */
function remembered(encode: (move: AnyMove) => string): (move: AnyMove) => string {
  const texts = new WeakMap<AnyMove, string>();
  return (move) => {
    let text = texts.get(move);
    if (text === undefined) texts.set(move, (text = encode(move)));
    return text;
  };
}

function lines(mediaType: string, line: (move: AnyMove) => string, heading = ''): Format {
  return { mediaType, heading, separator: '', encode: remembered((move) => `${line(move)}\n`) };
}

export const FORMATS: Record<FormatName, Format> = {
  json: { mediaType: 'application/json', heading: '', separator: ',', encode: remembered(toJson) },
  ndjson: lines('application/x-ndjson', toJson),
  csv: lines('text/csv', ({ disk, from, to }) => `${disk},${from},${to}`, 'disk,from,to\n'),
  text: lines('text/plain', formatMove),
};
