import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import request from 'supertest';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { buildApp } from '../../src/server/app.js';
import { listen } from '../../src/server/listen.js';
import { readSettings } from '../../src/server/settings.js';

/** The real app on a loopback port, in this process. The caller closes it. */
export async function openService(environment = {}, timings = {}) {
  const settings = readSettings({ PORT: '0', ...environment });
  const logs = [];
  const logger = pino({ level: 'info' }, { write: (line) => logs.push(JSON.parse(line)) });
  const app = await buildApp(settings, {
    logger,
    timings: { noticeMs: 0, graceMs: 200, ...timings },
  });
  const url = await listen(app, settings);
  return {
    app,
    url,
    port: Number(new URL(url).port),
    logs,
    http: request(url),
    close: () => app.close(),
  };
}

/** A service for the current test. */
export async function startService(environment = {}, timings = {}) {
  const service = await openService(environment, timings);
  onTestFinished(service.close);
  return service;
}

/** A service for all the tests of a file. */
export function sharedService(environment = {}) {
  const service = {} as Awaited<ReturnType<typeof openService>>;
  beforeAll(async () => void Object.assign(service, await openService(environment)));
  afterAll(() => service.close());
  return service;
}

export async function metric(service, name) {
  const text = await (await fetch(new URL('/metrics', service.url))).text();
  const line = text.split('\n').find((each) => each.startsWith(`${name} `));
  return Number(line?.slice(name.length) ?? 0);
}

/** A counter's value once it has risen and then stopped. */
export async function settledMetric(service, name) {
  let value = 0;
  while (value !== (value = await metric(service, name)) || value === 0) await sleep(100);
  return value;
}
