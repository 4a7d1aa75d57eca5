// The flags that `hanoi verify` and `hanoi run` share.
import { badValue } from '../../puzzle/puzzle-error.js';
import { choosePuzzle, type PuzzleFlags } from '../flags.js';
import type { ReadingFlags } from './grade.js';

export interface OutputFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly link?: string;
  readonly summary?: string;
}

export type GradingFlags = PuzzleFlags & ReadingFlags & OutputFlags;

/** The flags that are the route's parameters. A seed gives way to the start that it draws. */
export function parametersIn(flags: GradingFlags): PuzzleFlags & ReadingFlags {
  const { json: _json, csv: _csv, link: _link, summary: _summary, seed, ...parameters } = flags;
  if (seed === undefined) return parameters;
  return { ...parameters, from: choosePuzzle(flags).solution.puzzle.from };
}

/** The page that links open, if they are asked for. */
export function pageAt(url: string | undefined): URL | undefined {
  if (url === undefined) return undefined;
  const page = URL.parse(url);
  if (!page || !/^https?:$/.test(page.protocol)) {
    throw badValue('link', "the service's address, such as https://hanoi.example.com", url);
  }
  // The links go to students.
  page.username = page.password = '';
  // The page calls the service by relative URLs, so a prefix such as /hanoi needs its last slash.
  if (!/\/$|\.html$/.test(page.pathname)) page.pathname += '/';
  return page;
}
