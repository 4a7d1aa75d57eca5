import { expect, test } from 'vitest';
import { freePort, launch } from '../support/process.js';

test('npm start passes its flags on, and then a signal', async () => {
  const port = await freePort();
  const { child, exited, output } = launch(['npm', 'start', '--', '--port', String(port)], {
    env: { PORT: '0' },
    killSignal: 'SIGTERM',
  });
  await expect.poll(() => output.stdout).toContain(`listening at http://127.0.0.1:${port}`);
  child.kill('SIGTERM');
  expect(await exited).toMatchObject({ code: 0, stdout: expect.stringContaining('shutting down') });
});
