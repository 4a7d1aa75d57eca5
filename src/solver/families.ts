import { CLASSIC, rulesOf, type Variant } from '../puzzle/rules.js';
import { classic } from './classic/classic.js';
import type { Family } from './family.js';
import { morePegs } from './more-pegs/more-pegs.js';
import { restricted } from './restricted/restricted.js';

/** Picks the solver for a puzzle's pegs and rules. No other code needs to know which it is. */
export function familyOf(variant: Variant): Family {
  const rules = rulesOf(variant);
  if (rules.pegs.length > CLASSIC.pegs.length) return morePegs(rules);
  return rules === CLASSIC ? classic : restricted(rules);
}
