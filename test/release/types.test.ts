import { expect, test } from 'vitest';
import { launch } from '../support/process.js';

test.each([
  ['the source', 'tsconfig.json'],
  ["the built types, with only Node's beside them", 'tsconfig.node.json'],
])("users' programs compile against %s", async (_name, project) => {
  const tsc = launch(['node_modules/.bin/tsc', '--project', `test/release/${project}`]);
  expect(await tsc.exited).toEqual({ code: 0, stdout: '', stderr: '' });
});
