// Every labelled case in one table, and how the grader does on each.
import { verify } from '../support.js';
import { GRADED } from './graded.js';
import { CERTAIN, UNCERTAIN } from './misleading.js';
import { OPTIMAL } from './optimal.js';
import { TWINS } from './programs.js';
import { UNREADABLE } from './unreadable.js';

const casesOf = (group, rows, { mayRefuse = false, ...defaults } = {}) =>
  rows.map(([name, body, truth, options, readsWith]) => ({
    group,
    name,
    body,
    truth,
    mayRefuse,
    readsWith,
    options: { ...defaults, ...options },
  }));

const REFUSED = { code: 'unreadable-moves' };

export const CASES = [
  ...casesOf(
    'solutions',
    OPTIMAL.map(([name, body, options]) => [name, body, { verdict: 'optimal' }, options]),
  ),
  ...casesOf('failures', GRADED),
  ...casesOf(
    'unreadable',
    UNREADABLE.map(([name, body, , , , options]) => [name, body, REFUSED, options]),
    { extract: false },
  ),
  ...casesOf('certain', CERTAIN, { disks: 3 }),
  ...casesOf('uncertain', UNCERTAIN, { disks: 3, mayRefuse: true }),
  ...casesOf('twins', TWINS, { mayRefuse: true }),
];

export function includes(whole, part) {
  if (typeof part !== 'object' || part === null) return whole === part;
  return Object.entries(part).every(([key, value]) => includes(whole?.[key], value));
}

/** `advised` is a refusal whose suggestion gives the right grade, and `misadvised` one whose does not. */
export function scoreOf({ body, options, truth }) {
  const result = verify(body, options);
  if (includes(result, truth)) return 'right';
  if (result.verdict) return 'wrong';
  if (!result.suggestion) return 'refused';
  return includes(verify(body, { ...options, ...result.suggestion }), truth)
    ? 'advised'
    : 'misadvised';
}
