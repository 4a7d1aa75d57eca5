import type { Puzzle } from '../puzzle/puzzle.js';
import { classic } from './classic/classic.js';
import type { Family } from './family.js';

/** The one place that asks which kind of puzzle this is. */
export function familyOf(_puzzle: Puzzle): Family {
  return classic;
}
