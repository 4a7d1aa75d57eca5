import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

/** These tests import the source, and need no build. */
const UNIT_TESTS = ['test/*.test.ts', 'test/{grading,notation,puzzle,solver,tasks}/*.test.ts'];

/** Vitest runs a project's setup only if one of its tests is selected. */
const BUILD = 'test/support/build.ts';

const QUICK = {
  setupFiles: ['test/support/seed.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
};

function endToEnd(name: string): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [`test/e2e/${name}/*.test.ts`],
      globalSetup: BUILD,
      fileParallelism: false,
      testTimeout: 180_000,
      hookTimeout: 300_000,
      expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 50 } },
    },
  };
}

export default defineConfig({
  test: {
    // Many tests wait on sockets and timers, so even a small machine has room for this many.
    maxWorkers: 3,
    projects: [
      { test: { ...QUICK, name: 'unit', include: UNIT_TESTS } },
      {
        test: {
          ...QUICK,
          name: 'integration',
          include: ['test/**/*.test.ts'],
          exclude: [...UNIT_TESTS, 'test/e2e/**'],
          globalSetup: BUILD,
        },
      },
      ...['browser', 'deployment', 'programs'].map(endToEnd),
    ],
  },
});
