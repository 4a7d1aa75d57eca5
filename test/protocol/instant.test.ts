import { expect, test } from 'vitest';
import { parseInstant } from '../../src/protocol/instant.js';

const NINE = Date.UTC(2030, 0, 31, 9);

test.each([
  ['2030-01-31T09:00:00Z', NINE],
  ['2030-01-31t09:00z', NINE],
  ['2030-01-31T09:00:00.5Z', NINE + 500],
  ['2030-01-31T09:00:00.123456+00:00', NINE + 123],
  ['2030-01-31T14:30:00+0530', NINE],
  ['2030-01-31T10:00:00 01:00', NINE],
  ['2030-01-31T04:00-05', NINE],
  ['2028-02-29T00:00Z', Date.UTC(2028, 1, 29)],
  ['1883-01-01T00:00:00Z', Date.UTC(1883, 0, 1)],
  [String(NINE), NINE],
  ['0', 0],
  ['-1000', -1000],
])('%s is an instant', (text, time) => {
  expect(parseInstant(text)).toBe(time);
});

test.each([
  '',
  'now',
  '2030-01-31',
  '2030-01-31T09:00:00',
  '2030-02-30T09:00Z',
  '2030-13-01T09:00Z',
  '2030-01-31T25:00Z',
  '2030-01-31T09:00+25:00',
  '1896080400.5',
  '1e12',
  '1896080400000000',
])('"%s" is none', (text) => {
  expect(parseInstant(text)).toBeUndefined();
});
