// Runs the examples in the docs, and compares what they print with what the docs show.
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { HOST, launchChromium } from '../../support/browser.js';
import { textbook } from '../../support/oracle.js';
import { launch, launchService, run } from '../../support/process.js';
import { scratchFolder } from '../../support/scratch.js';
import { sharedService } from '../../support/service.js';
import { openStream } from '../../support/socket.js';

const service = sharedService();
const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const NO_COLOR = { FORCE_COLOR: '0' };
const THREE_DISKS = textbook(3).map(({ disk, from, to }) => `${disk} ${from} ${to}`);

function blocks(page, language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms');
  return [...readFileSync(page, 'utf8').matchAll(fence)].map(([, code]) => code);
}

/** A program's output stands in its comments. */
const printedBy = (code) =>
  [...code.matchAll(/^(?:\/\/|#) (.*\n)/gm)].map(([, line]) => line).join('');

const aimed = (code, host = '127.0.0.1') =>
  code.replaceAll('localhost:3000', `${host}:${service.port}`);

test.each(PAGES.flatMap((page) => blocks(page, 'console').map((block) => [page, block])))(
  'a command in %s (%#)',
  async (_page, block) => {
    const [command, ...shown] = block.trimEnd().split('\n');
    const script = `hanoi() { node "${resolve('dist/cli/main.js')}" "$@"; }; ${aimed(command.slice('$ '.length))}`;
    // The stream's example runs until it is stopped.
    const { output } = launch(['bash', '-c', script]);
    await expect.poll(() => output.stdout.trimEnd()).toBe(shown.join('\n'));
  },
);

const PROGRAMS = ['docs/library.md', 'docs/grading.md'].flatMap((page) => blocks(page, 'js'));

test.each(PROGRAMS)('a program in the docs (%#)', async (code) => {
  const program = [process.execPath, '--input-type=module', '-e', aimed(code)];
  expect(await run(program, { env: NO_COLOR })).toBe(printedBy(code));
});

test.each(blocks('docs/grading.md', 'python'))(
  'a Python program in the docs (%#)',
  async (code) => {
    const bin = scratchFolder();
    symlinkSync(resolve('dist/cli/main.js'), join(bin, 'hanoi'));
    const env = { PATH: `${bin}:${process.env.PATH}` };
    expect(await run(['python3', '-c', aimed(code)], { env })).toBe(printedBy(code));
  },
);

/** A project of its own, as a user has: the generators need TypeScript 5, and ours is 7. */
async function projectWith(...packages) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  await run(['npm', 'install', '--prefer-offline', 'typescript@5.9.3', ...packages], { cwd });
  return {
    cwd,
    tool: (name, ...args) => run([join(cwd, 'node_modules/.bin', name), ...args], { cwd }),
  };
}

async function expectToRun(code, { cwd, tool }) {
  writeFileSync(join(cwd, 'program.ts'), aimed(code));
  await tool('tsc', '--strict', '--module', 'nodenext', '--target', 'es2022', 'program.ts');
  expect(await run([process.execPath, 'program.js'], { cwd, env: NO_COLOR })).toBe(printedBy(code));
}

const [ORVAL_CLIENT, OPENAPI_FETCH_CLIENT] = blocks('docs/library.md', 'ts');

test("Orval's client in docs/library.md pages through the end of 64 disks", async () => {
  const project = await projectWith('orval@7.13.2');
  const [config] = blocks('docs/library.md', 'mjs');
  writeFileSync(join(project.cwd, 'orval.config.mjs'), aimed(config));
  await project.tool('orval');
  expect(readFileSync(join(project.cwd, 'hanoi.ts'), 'utf8')).not.toMatch(/\d{3}One\b/);
  await expectToRun(ORVAL_CLIENT, project);
});

test("openapi-fetch's client in docs/library.md type-checks, and runs", async () => {
  const project = await projectWith('openapi-typescript@7.13.0', 'openapi-fetch@0.17.0');
  await project.tool('openapi-typescript', `${service.url}/openapi.yaml`, '-o', 'hanoi.d.ts');
  await expectToRun(OPENAPI_FETCH_CLIENT, project);
});

test('Modelina finds a name for every model of the stream', async () => {
  const { cwd } = await projectWith('@asyncapi/modelina@5.10.1');
  const program = `
    import { TypeScriptGenerator } from '@asyncapi/modelina';
    const spec = await (await fetch('${service.url}/asyncapi.yaml')).text();
    for (const { modelName } of await new TypeScriptGenerator().generate(spec)) console.log(modelName);`;
  const names = await run([process.execPath, '--input-type=module', '-e', program], { cwd });
  expect(names).toContain('StateMessage');
  expect(names).not.toMatch(/anonymous/i);
});

test.each([
  [0, 'disks=2&rate=max&window=1'],
  [1, 'from=ABC&rate=0.01'],
])('worked exchange %i', async (index, query) => {
  const stream = openStream(service, query);
  const exchanges = blocks('docs/stream.md', 'text').filter((block) => block.startsWith('<'));
  for (const line of exchanges[index].trim().split('\n')) {
    const message = JSON.parse(line.slice(2));
    if (line.startsWith('>')) stream.send(message);
    else expect(await stream.next()).toMatchObject(message);
  }
});

const [PYTHON_CLIENT] = blocks('docs/stream.md', 'python');
const [EVENTS_CLIENT, BROWSER_CLIENT] = blocks('docs/stream.md', 'js');

/** The same client, so slow that its service can be stopped between the first two moves. */
const slowed = (code, host, port) =>
  code.replace('localhost:3000', `${host}:${port}`).replace('rate=10', 'rate=0.01');

const python = (code) => ['/usr/bin/python3', '-u', '-c', code];
const linesOf = (text) => text.trim().split('\n');

test('the stream client in Python', async () => {
  expect(linesOf(await run(python(aimed(PYTHON_CLIENT))))).toEqual(THREE_DISKS);
});

test.each(['SIGTERM', 'SIGKILL'])(
  'after %s, the stream client in Python resumes',
  async (signal) => {
    const { child, exited, port } = await launchService();
    const code = PYTHON_CLIENT.replace('localhost:3000', `127.0.0.1:${port}`);
    const client = launch(python(code.replace('rate=10', 'rate=2')));
    await expect.poll(() => client.output.stdout).toContain('\n');
    child.kill(signal);
    await exited;
    await launchService({ PORT: String(port) });
    expect(await client.exited).toMatchObject({ code: 0 });
    expect(linesOf(client.output.stdout)).toEqual(THREE_DISKS);
  },
);

/** An empty page, with what it prints and throws. */
async function openConsole() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://${HOST}:${service.port}/healthz`);
  const [printed, thrown] = [[], []];
  page.on('console', (line) => line.type() === 'log' && printed.push(line.text()));
  page.on('pageerror', ({ message }) => thrown.push(message));
  return { page, printed, thrown };
}

test('the events client in a browser', async () => {
  const { page, printed } = await openConsole();
  await page.addScriptTag({ content: aimed(EVENTS_CLIENT, HOST) });
  await expect.poll(() => printed).toEqual(THREE_DISKS);
});

test('the stream client in a browser', async () => {
  const { page, printed, thrown } = await openConsole();
  const closed = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('close'));
  await page.addScriptTag({ content: aimed(BROWSER_CLIENT, HOST) });
  await closed;
  await expect.poll(() => printed).toEqual(THREE_DISKS);
  expect(thrown).toEqual([]);
});

test.each(['SIGTERM', 'SIGKILL'])(
  'on %s, the stream client in a browser fails, and says how to resume',
  async (signal) => {
    const { child, port } = await launchService();
    const { page, printed, thrown } = await openConsole();
    await page.addScriptTag({ content: slowed(BROWSER_CLIENT, HOST, port) });
    await expect.poll(() => printed).toHaveLength(1);
    child.kill(signal);
    await expect.poll(() => thrown).toEqual([expect.stringContaining('Resume with play(1n).')]);

    await page.addScriptTag({ content: aimed(BROWSER_CLIENT, HOST).replace('(0n)', '(1n)') });
    await expect.poll(() => printed).toEqual(THREE_DISKS);
  },
);
