// One expression that backtracks lets one body stall a whole replica.
import { execFileSync } from 'node:child_process';
import { check } from 'recheck';
import { expect, test } from 'vitest';

const { expressions, builders } = JSON.parse(
  execFileSync('node_modules/.bin/tsx', ['test/support/expressions.ts'], { encoding: 'utf8' }),
);

/** An attack succeeds by 500 steps a character, and never by the clock, so a slow machine changes nothing. */
const LIMITS = {
  maxAttackStringSize: 10_000,
  attackLimit: 5_000_000,
  maxGeneStringSize: 400,
  maxInitialGenerationSize: 150,
  maxGenerationSize: 30,
  maxIteration: 2,
  randomSeed: 1883,
  timeout: 170_000,
  attackTimeout: 170_000,
  incubationTimeout: 170_000,
};

test.each([/:\W*\d*\W*$/, /(?<=\S)\s#|\/\*.*?\*\//g])('the check catches %s', async (slow) => {
  expect((await check(slow.source, slow.flags, LIMITS)).status).toBe('vulnerable');
});

test('every file that builds an expression does so as it loads', () => {
  const places = expressions.map(({ place }) => place);
  expect(places).toEqual(expect.arrayContaining(builders.map((file) => `src/${file}`)));
  expect(expressions.length).toBeGreaterThan(100);
});

test.each(expressions)('$place: $source takes linear time', async ({ source, flags }) => {
  const { status, attack, error } = await check(source, flags, LIMITS);
  expect(status, attack?.pattern ?? error?.kind).toBe('safe');
});
