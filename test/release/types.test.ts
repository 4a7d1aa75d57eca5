import { expect, test } from 'vitest';
import { launch } from '../support/process.js';

test("users' programs compile against the exported types", async () => {
  const tsc = launch(['node_modules/.bin/tsc', '--project', 'test/release']);
  expect(await tsc.exited).toEqual({ code: 0, stdout: '', stderr: '' });
});
