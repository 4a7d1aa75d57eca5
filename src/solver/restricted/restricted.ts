// Three pegs, with some moves forbidden.
import { thirdPeg } from '../../puzzle/peg.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Rules } from '../../puzzle/rules.js';
import { isCall, openCalls, totalLength, treePath, type Part } from '../call-tree.js';
import type { AlgorithmName, Explanation, OpenCall } from '../explanation.js';
import { requireAlgorithm, type Family, type Path } from '../family.js';
import { done, type Steps } from '../steps.js';
import { restrictedPlan, type RestrictedCall } from './plan.js';

export function restricted(rules: Rules): Family {
  return {
    algorithms: () => ['recursive'],
    reach: Infinity,
    isAlwaysSolved: () => true,
    growth: 3,
    searches: false,

    solve({ from, to }: Puzzle, algorithm?: AlgorithmName): Steps<Path> {
      requireAlgorithm('recursive', algorithm, 'A puzzle with restricted moves');
      // A stream keeps its path for hours, so the path keeps only shared calls, to save memory. An
      // explanation needs the others, and so plans again.
      return done({
        algorithm: 'recursive',
        ...treePath(from, sharedParts(restrictedPlan(rules, from, to))),
        explain: (offset) => explain(restrictedPlan(rules, from, to), offset),
      });
    },

    distance: ({ from, to }) => done(totalLength(restrictedPlan(rules, from, to))),
  };
}

/** The same moves, with each call that is not shared replaced by its parts. */
function sharedParts(parts: readonly Part<RestrictedCall>[], found: Part[] = []): Part[] {
  for (const part of parts) {
    if (isCall(part) && !part.isShared) sharedParts(part.parts, found);
    else found.push(part);
  }
  return found;
}

function explain(plan: RestrictedCall[], offset: bigint): Explanation | null {
  const calls = openCalls(plan, offset).map(({ call, index }): OpenCall => {
    const { largest: disks, from, to, detour } = call;
    return { disks, from, to, spare: thirdPeg(from, to), phase: phaseOf(call, index), detour };
  });
  return calls.length > 0 ? { algorithm: 'recursive', calls } : null;
}

function phaseOf({ parts }: RestrictedCall, index: number): OpenCall['phase'] {
  const nextMove = parts.findIndex((part, at) => at >= index && !isCall(part));
  if (nextMove === index) return 'moving';
  return nextMove > index ? 'clearing' : 'restacking';
}
