import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

/** Browsers trust localhost as they do HTTPS, which would hide what breaks over plain HTTP. */
export const HOST = 'hanoi.test';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 740, height: 360 } };

function findChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('These tests need Chromium: put it on PATH, or its path in CHROMIUM.');
  return path;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`,
      '--no-proxy-server',
    ],
  });
}

/** Builds the page and starts a browser. Call it before starting a service, which lists the build. */
export function sharedBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    await build({ logLevel: 'warn' });
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** Opens a page for the current test, which fails if the page throws. */
  return async function visit({ port }, path = '/', options: BrowserContextOptions = {}) {
    const context = await browser.newContext(options);
    const page = await context.newPage();
    const thrown: Error[] = [];
    const consoleErrors: string[] = [];
    const requests: string[] = [];
    page.on('pageerror', (error) => thrown.push(error));
    page.on('console', (line) => {
      if (line.type() === 'error') consoleErrors.push(line.text());
    });
    page.on('request', (request) => requests.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(thrown).toEqual([]);
    });
    await page.goto(`http://${HOST}:${port}${path}`);
    return { page, consoleErrors, requests, ...controlsOf(page) };
  };
}

export function controlsOf(page: Page) {
  const text = (selector) => async () => (await page.locator(selector).allTextContents()).join('|');
  const peg = (name) => page.getByRole('button', { name: `Peg ${name}:` });
  return {
    peg,
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    enter: async (label, value) => {
      await page.getByLabel(label, { exact: true }).fill(value);
      await page.keyboard.press('Enter');
    },
    choose: (label, value) => page.getByLabel(label, { exact: true }).selectOption(value),
    tap: (name) => page.getByRole('button', { name, exact: true }).tap(),
    /** Clicks pegs in turn: `AC AB` makes two moves. */
    clickPegs: async (names) => {
      for (const name of names.replaceAll(' ', '')) await peg(name).click();
    },
    /** The position that is on the screen, read from where the disks are. */
    position: () => positionOf(page, '.disk'),
    goal: () => positionOf(page, '.ghost'),
    offset: async () => BigInt((await text('.count strong')()).replaceAll(',', '')),
    parameter: (name) => new URL(page.url()).searchParams.get(name),
    text,
    message: text('.message'),
  };
}

/** Axe's violations, and any width that the page has too much. */
export async function faultsOf(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  return overflow > 0 ? [...faults, `${overflow}px too wide`] : faults;
}

export function isInWindow(locator) {
  return locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Stops the page's date, but not its timers. Returns a function that lets a minute pass. */
export async function stopClock(page: Page) {
  let now = Date.now();
  await page.clock.setFixedTime(now);
  return () => page.clock.setFixedTime((now += 60_000));
}

/** Returns a function that puts a finger down, moves it through some points, and lifts it. */
export async function fingerOn(page: Page) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  return async (first, ...rest) => {
    await touch('touchStart', first);
    for (const point of rest) await touch('touchMove', point);
    await touch('touchEnd');
  };
}

/** Reloads the page with a link between it and the stream that can hold back what the service says. */
export async function slowStream(page: Page) {
  let held: (() => void)[] | null = null;
  await page.routeWebSocket(/stream/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (held) held.push(() => socket.send(message));
      else socket.send(message);
    });
  });
  await page.reload();
  await page.locator('.explained').waitFor();
  return {
    hold: () => void (held = []),
    release: () => {
      for (const send of held ?? []) send();
      held = null;
    },
  };
}

function positionOf(page: Page, selector: string) {
  return page.locator('.scene').evaluate((scene, selector) => {
    const { left, width } = scene.getBoundingClientRect();
    const pegs = scene.querySelectorAll('.rod').length;
    return Array.from(scene.querySelectorAll(selector), (disk) => {
      const box = disk.getBoundingClientRect();
      return 'ABCDEFGH'[Math.floor((pegs * (box.left + box.width / 2 - left)) / width)];
    })
      .reverse()
      .join('');
  }, selector);
}
