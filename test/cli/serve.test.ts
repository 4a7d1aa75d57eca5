import { once } from 'node:events';
import { expect, test } from 'vitest';
import { freePort, HANOI, launch, launchService } from '../support/process.js';
import { startService } from '../support/service.js';
import { get, handshake, openStream, openTcp } from '../support/socket.js';

test('flags stand over the environment, and LOG_LEVEL is heeded', async () => {
  const port = await freePort();
  const env = { PORT: 'unused', HOST: 'not used', LOG_LEVEL: 'warn' };
  const { output } = launch([...HANOI, 'serve', '--port', String(port), '--host', 'localhost'], {
    env,
  });
  await expect
    .poll(async () => (await fetch(`http://127.0.0.1:${port}/v1/summary?disks=3`)).status)
    .toBe(200);
  expect(output).toEqual({ stdout: '', stderr: '' });
});

test('a port in use is one line', async () => {
  const { port } = await startService();
  expect(await launch([...HANOI, 'serve', '--port', String(port)]).exited).toEqual({
    code: 1,
    stdout: '',
    stderr: `hanoi: Port ${port} on 127.0.0.1 is in use. Choose another with --port or PORT.\n`,
  });
});

test('a bad setting is one line', async () => {
  const { code, stderr } = await launch([...HANOI, 'serve'], { env: { RATE_LIMIT: 'lots' } })
    .exited;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^hanoi: RATE_LIMIT .*"lots"\.\n$/)]);
});

test('SIGTERM, even twice, ends in exit 0 whatever clients do', async () => {
  const service = await launchService();
  await openTcp(service, get('/v1/solution?disks=24'));
  await openTcp(service, handshake('disks=64&rate=max'));
  const stream = openStream(service, 'disks=64');
  await stream.next();

  service.child.kill('SIGTERM');
  expect(await stream.closed).toBe(1001);
  service.child.kill('SIGTERM');
  const { code, stdout } = await service.exited;
  expect(code).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).level),
  ).not.toContain(50);
});

/** Logs about 9 MB, and resolves when every request has been answered. */
async function fillLog(service) {
  for (let request = 0; request < 300; request++) {
    await (await fetch(`${service.url}/v1/summary?from=${'A'.repeat(30_000)}`)).text();
  }
}

test('a log that is not read drops lines, and says how many once it is read', async () => {
  const service = await launchService();
  service.child.stdout.pause();
  await fillLog(service);
  service.child.stdout.resume();
  await expect.poll(() => /"droppedLines":[1-9]/.test(service.output.stdout)).toBe(true);
  expect(service.output.stdout.length).toBeLessThan(6_000_000);
});

test.each(['pause', 'destroy'])('SIGTERM ends the process after its log met %s', async (fate) => {
  const service = await launchService();
  service.child.stdout[fate]();
  await fillLog(service);
  service.child.kill('SIGTERM');
  expect(await once(service.child, 'exit')).toEqual([0, null]);
});
