import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { deflateRawSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { controlsOf, HOST, sharedBrowser } from '../../support/browser.js';
import { sharedService, startService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService({ FRAME_ANCESTORS: '*' });

const [DOCS_LINE] = /<iframe.*<\/iframe>/.exec(readFileSync('docs/visualizer.md', 'utf8'));

/** Another site, whose page is the HTML in its query. */
async function startCourse() {
  const server = createServer(({ url }, response) => {
    const html = new URL(url, 'http://course.test').searchParams.get('html');
    response.setHeader('content-type', 'text/html').end(`<!doctype html>${html}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const origin = `http://course.test:${server.address().port}`;

  async function open(html, { port } = service) {
    const { page, consoleErrors } = await visit(server.address(), '/?html=');
    const aimed = html.replace('localhost:3000', `${HOST}:${port}`);
    await page.goto(`${origin}/?html=${encodeURIComponent(aimed)}`);
    const [, frame] = page.frames();
    return { page, frame, consoleErrors, ...controlsOf(frame) };
  }
  return { origin, open };
}

const smallFrame = (query) =>
  `<iframe sandbox="allow-scripts" width="320" height="240" src="http://localhost:3000/?embed=true&${query}"></iframe>`;

it("the docs' line puts a game into a site that is allowed, and leaves its history alone", async () => {
  const course = await startCourse();
  const own = await startService({ FRAME_ANCESTORS: `https://other.test, ${course.origin}` });
  const { page, frame, clickPegs, press, text } = await course.open(DOCS_LINE, own);
  const traces = () => frame.evaluate(() => [history.length, history.state, location.href]);
  const before = await traces();
  await clickPegs('AC');
  await press('Solve from here');
  await press('Back to your game');
  await expect.poll(text('.count')).toBe('Your moves 1');
  await page.waitForTimeout(500);
  expect(await traces()).toEqual(before);
  expect(await frame.locator('.masthead, .setup, .aside').count()).toBe(0);
});

it.each([{}, { FRAME_ANCESTORS: 'https://other.test' }])(
  'with %j, another site may not frame the page',
  async (settings) => {
    const { frame, consoleErrors } = await (
      await startCourse()
    ).open(DOCS_LINE, await startService(settings));
    await expect.poll(() => consoleErrors.join()).toContain('frame-ancestors');
    expect(await frame.locator('.board').count()).toBe(0);
  },
);

it('only the page may be framed', async () => {
  const { headers } = await service.http.get('/docs');
  expect(headers['content-security-policy']).toContain("frame-ancestors 'self'");
});

it('plays live, and hints, in a frame that has no storage', async () => {
  const course = await startCourse();
  const live = await course.open(smallFrame('disks=3&rate=10'));
  await expect(live.frame.evaluate(() => sessionStorage.length)).rejects.toThrow('sandboxed');
  await expect.poll(live.position).toBe('CCC');

  const game = await course.open(smallFrame('disks=3&mode=play'));
  await game.press('Hint');
  await expect.poll(game.message).toContain('Move disk 1 from A to C');
  expect([...live.consoleErrors, ...game.consoleErrors]).toEqual([]);
});

it('the whole page works without storage too', async () => {
  const html =
    '<iframe sandbox="allow-scripts" width="1100" height="650" src="http://localhost:3000/"></iframe>';
  const { frame, text, press } = await (await startCourse()).open(html);
  await press('Goal on B');
  await frame.getByLabel('Jump to move').fill('3');
  await press('Go');
  await expect.poll(text('.count')).toBe('Move 3 of 15');
});

it.each([
  'disks=5',
  'disks=64&rules=cyclic&startAt=1883-01-01T00:00:00Z',
  'disks=64&rules=cyclic&offset=99999999999999999999',
  'disks=6&pegs=8&rules=adjacent&mode=play',
  'disks=9&to=ABCABCABC&mode=play',
  `disks=3&mode=check#list=${deflateRawSync('A->C A->C').toString('base64url')}`,
])('%s fits 320 by 240', async (query) => {
  const { frame, text } = await (await startCourse()).open(smallFrame(query));
  await expect.poll(text('.count')).toMatch(/of [1-9]|Your/);
  const { scrollWidth, scrollHeight } = await frame.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { scrollWidth, scrollHeight };
  });
  expect([scrollWidth, scrollHeight]).toEqual([320, 240]);
});

it.each(['1', '1000000'])('the Speed slider has room in a small frame, at %s', async (rate) => {
  const course = await startCourse();
  const { frame } = await course.open(smallFrame(`disks=3&paused=true&rate=${rate}`));
  expect((await frame.getByLabel('Speed').boundingBox()).width).toBeGreaterThan(100);
});

it('a frame leaves a live run, and goes back to it', async () => {
  const course = await startCourse();
  const { press, message } = await course.open(smallFrame('disks=64&startAt=1883-07-01T00:00Z'));
  await expect.poll(message).toMatch(/^Live since .*1883/);
  await press('Pause');
  await press('Back to live');
  await expect.poll(message).toContain('Live since');
});

it('a notice in the frame does not scroll the site', async () => {
  const html = `<div style="height: 3000px"></div>${smallFrame('rate=fast')}`;
  const { page, text } = await (await startCourse()).open(html);
  await expect.poll(text('.problem')).toContain('rate must be');
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
