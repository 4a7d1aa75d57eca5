import { expect, test } from 'vitest';
import { rate, rateText } from '../../src/protocol/fields.js';
import { isRate, parseRate } from '../../src/protocol/rate.js';

test.each([
  ['max', 'max'],
  ['0.01', 0.01],
  ['.5', 0.5],
  ['1000000', 1_000_000],
  ...['', '0', '0.009', '1000001', '1e3', '0x10', '-1', '2.', ' 2', 'MAX'].map((text) => [
    text,
    undefined,
  ]),
])('the text %j is the rate %s', (text, expected) => {
  expect([parseRate(text), rateText.safeParse(text).data]).toEqual([expected, expected]);
});

test.each([0, NaN, Infinity, '2', 2n, null])('the value %s is no rate', (value) => {
  expect([isRate(value), rate.safeParse(value).success]).toEqual([false, false]);
});
