import { formatMove, type Move } from '../puzzle/move.js';

export const FORMAT_NAMES = ['json', 'ndjson', 'csv', 'text'] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

export interface Format {
  readonly mediaType: string;
  /** Stands before the first move. */
  readonly heading: string;
  /** Stands between two moves. */
  readonly separator: string;
  readonly encode: (move: Move) => string;
}

function toJson({ disk, from, to }: Move): string {
  return `{"disk":${disk},"from":"${from}","to":"${to}"}`;
}

function lines(mediaType: string, line: (move: Move) => string, heading = ''): Format {
  return { mediaType, heading, separator: '', encode: (move: Move): string => `${line(move)}\n` };
}

export const FORMATS: Record<FormatName, Format> = {
  json: { mediaType: 'application/json', heading: '', separator: ',', encode: toJson },
  ndjson: lines('application/x-ndjson', toJson),
  csv: lines('text/csv', ({ disk, from, to }) => `${disk},${from},${to}`, 'disk,from,to\n'),
  text: lines('text/plain', formatMove),
};
