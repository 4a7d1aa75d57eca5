// Three pegs, with some moves forbidden.
import type { AnyMove, Move } from '../../puzzle/move.js';
import { thirdPeg } from '../../puzzle/peg.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import type { Rules } from '../../puzzle/rules.js';
import { isCall, totalLength, treePath, type Trace } from '../call-tree.js';
import type { AnyAlgorithmName, Explanation, OpenCall } from '../explanation.js';
import { requireAlgorithm, type Family, type Path } from '../family.js';
import { shortestPlan, type RestrictedCall } from './plan.js';

export function restricted(rules: Rules): Family {
  return {
    reach: Infinity,

    solve({ from, to }: AnyPuzzle, algorithm?: AnyAlgorithmName): Path {
      requireAlgorithm('recursive', algorithm, 'A puzzle with restricted moves');
      return { algorithm: 'recursive', ...treePath(from, shortestPlan(rules, from, to), explain) };
    },

    distance: ({ from, to }) => totalLength(shortestPlan(rules, from, to)),
  };
}

function explain(open: Trace<RestrictedCall>['open'], move: AnyMove): Explanation {
  const calls = open.map(({ call, index }): OpenCall => {
    const { largest: disks, from, to, detour } = call;
    return { disks, from, to, spare: thirdPeg(from, to), phase: phaseOf(call, index), detour };
  });
  if (calls.length === 0) {
    // A move between two transfers, on the way from a scattered start or to a scattered goal.
    const { disk: disks, from, to } = move as Move;
    calls.push({ disks, from, to, spare: thirdPeg(from, to), phase: 'moving', detour: false });
  }
  return { algorithm: 'recursive', calls };
}

function phaseOf({ parts }: RestrictedCall, index: number): OpenCall['phase'] {
  const nextMove = parts.findIndex((part, at) => at >= index && !isCall(part));
  if (nextMove === index) return 'moving';
  return nextMove > index ? 'clearing' : 'restacking';
}
