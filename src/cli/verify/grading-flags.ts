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

/**
 * The flags that match parameters of `/v1/verify`. A seed is replaced by the start position that it
 * draws.
 */
export function parametersIn(flags: GradingFlags): PuzzleFlags & ReadingFlags {
  const { json: _json, csv: _csv, link: _link, summary: _summary, seed, ...parameters } = flags;
  if (seed === undefined) return parameters;
  return { ...parameters, from: choosePuzzle(flags).solution.puzzle.from };
}

/** The address of the web page that `--link` points to, if that flag is given. */
export function pageAt(url: string | undefined): URL | undefined {
  if (url === undefined) return undefined;
  const page = URL.parse(url);
  if (!page || !/^https?:$/.test(page.protocol)) {
    throw badValue('link', "the service's address, such as https://hanoi.example.com", url);
  }
  // The links go to students, so they must not hold credentials.
  page.username = page.password = '';
  // The page calls the service by relative URLs, so a prefix such as /hanoi needs a trailing slash.
  if (!/\/$|\.html$/.test(page.pathname)) page.pathname += '/';
  return page;
}
