import { expect, test } from 'vitest';
import { run } from '../support/process.js';

test('the built command runs by its own path, as npx runs it', async () => {
  expect(await run(['dist/cli/main.js', 'solve', '--disks', '1'])).toBe(
    'Move disk 1 from A to C\n',
  );
});
