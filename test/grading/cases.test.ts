import { expect, test } from 'vitest';
import { CASES, scoreOf } from './cases/table.js';
import { verify } from './support.js';

test.each(CASES)('$group: $name', (each) => {
  const { body, options, truth, mayRefuse, readsWith } = each;
  if (!mayRefuse) expect(verify(body, options)).toMatchObject(truth);
  expect(scoreOf(each)).toBeOneOf(['right', 'advised', 'refused']);
  if (readsWith) expect(verify(body, { ...options, ...readsWith })).toMatchObject(truth);
});

test('a refusal of what a program printed nearly always suggests options that read it', () => {
  const scores = CASES.filter(({ group }) => group === 'twins').map(scoreOf);
  const count = (wanted) => scores.filter((score) => score === wanted).length;
  expect(count('advised')).toBeGreaterThanOrEqual(4 * count('refused'));
});
