// Building blocks for input.
import { z } from 'zod';
import { describeRange, DIGITS, numberIfDigits } from '../puzzle/count.js';
import { quote } from '../puzzle/wording.js';
import { EXPECTED_FLAG, parseFlag } from './flag.js';
import { EXPECTED_INSTANT, parseInstant } from './instant.js';
import { MAX_RATE, MIN_RATE } from './limits.js';
import { EXPECTED_RATE, isRate, parseRate } from './rate.js';

/** An error's text, which is put after the field's name: "limit must be …; got …". */
export function mustBe(expected: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }): string =>
      input === undefined
        ? `is missing. Send ${expected}.`
        : `must be ${expected}; got ${quote(input)}.`,
  };
}

export function wholeField(min: number, max = Number.MAX_SAFE_INTEGER): z.ZodType<number> {
  const error = { ...mustBe(describeRange(min, max)), abort: true };
  return z.preprocess(numberIfDigits, z.int(error).min(min, error).max(max, error));
}

export function oneOf<const Names extends readonly string[]>(
  names: Names,
): z.ZodType<Names[number]> {
  return z.enum(names, mustBe(`one of ${names.join(', ')}`));
}

export const flag = z.preprocess(
  (value) => (typeof value === 'string' ? (parseFlag(value) ?? value) : value),
  z.boolean(mustBe(EXPECTED_FLAG)),
);

export const digits = z.string().regex(DIGITS, mustBe('a whole number, in plain digits'));

export const bigCount = digits.transform(BigInt);

const instantError = mustBe(EXPECTED_INSTANT);

export const instant = z
  .string(instantError)
  .refine((text) => parseInstant(text) !== undefined, instantError)
  .transform(parseInstant);

const rateError = mustBe(EXPECTED_RATE);

// The bounds are named again only so that the specs can show them.
const rateNumber = z
  .number()
  .refine(isRate, rateError)
  .meta({ minimum: MIN_RATE, maximum: MAX_RATE });

export const rate = z.union([rateNumber, z.literal('max')], rateError).meta({ title: 'Rate' });

export const rateText = z.preprocess(
  (value) => (typeof value === 'string' ? (parseRate(value) ?? value) : value),
  rate,
);
