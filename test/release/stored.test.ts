// What users have stored keeps its meaning. stored.json has what versions 1.0 (commit 1d98c39),
// 1.1 (3855dce), 1.2 (4a66180) and 2.0 (77c0589) answered. Add to it, but never edit it to fit a
// change.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drawTasks, verify } from '../../src/index.js';
import { readLink } from '../../src/web/model/list-text.js';
import { parseView } from '../../src/web/model/view.js';
import { sharedService } from '../support/service.js';
import { openStream } from '../support/socket.js';

const STORED = JSON.parse(readFileSync('test/release/stored.json', 'utf8'));
const service = sharedService();

const ask = (path, init?) => fetch(`${service.url}/v1/${path}`, init);
const hashedIfLong = (text) => (text?.length > 400 ? `sha1 ${hash('sha1', text)}` : text);

// Version 3.0's search proves these towers shortest, and solves these puzzles.
const NOW_PROVEN = /^solution\?disks=9&pegs=[567]&from=C&to=A$/;
const NOW_SOLVED = ['summary?from=ABCDABCDABC&pegs=4', 'random?disks=11&pegs=4&seed=1'];
const REFUSALS = STORED.refusals.filter(({ path }) => !NOW_SOLVED.includes(path));

function asReleased(path, body) {
  if (!NOW_PROVEN.test(path)) return body;
  return body.replace('"provenShortest":true', '"provenShortest":false');
}

test.each(STORED.replies)('a URL gives the same bytes: $path', async ({ path, ...stored }) => {
  const response = await ask(path);
  expect(response.status).toBe(200);
  expect({
    type: response.headers.get('content-type'),
    link: hashedIfLong(response.headers.get('link')),
    body: hashedIfLong(asReleased(path, await response.text())),
  }).toEqual(stored);
});

// A problem or a grade may gain fields, and its wording may change.
test.each(REFUSALS)('a URL is refused alike: $path', async (stored) => {
  const response = await ask(stored.path);
  expect(await response.json()).toMatchObject(stored.problem);
  expect(response.status).toBe(stored.status);
  expect(response.headers.get('content-type')).toBe(stored.type);
});

test.each(STORED.lists)('a list keeps its grade: $query $moves', async (stored) => {
  const response = await ask(`verify?${stored.query}`, { method: 'POST', body: stored.moves });
  expect(await response.json()).toMatchObject(stored.reply);
  expect(response.status).toBe(stored.status);
  expect(response.headers.get('content-type')).toBe(stored.type);
});

test.each(STORED.streams)('a stream resumes alike: $query', async ({ query, messages }) => {
  const stream = openStream(service, query);
  const first = await stream.next();
  for (const type of ['step', 'step', 'restart']) stream.send({ type, id: type });
  const rest = await stream.until(({ id }) => id === 'restart');
  expect([first, ...rest].map((message) => JSON.stringify(message))).toEqual(messages);
});

test.each(STORED.timetables)('a startAt names the same run: $query', async ({ query, state }) => {
  expect(await openStream(service, query).next()).toEqual(state);
});

test.each(STORED.links)('a link opens the same view: $link', ({ link, view }) => {
  const { puzzle, algorithm, offset, rate, paused, startAt } = parseView(link).view;
  expect({ puzzle, algorithm, offset: String(offset), rate, paused, startAt }).toEqual(view);
});

test.each(STORED.listLinks)('a link opens the same list: $link', async ({ link, ...stored }) => {
  const { view, options, list } = parseView(link);
  const { text: moves } = await readLink(list);
  const { verdict, position } = verify({ ...view.puzzle, ...options, moves });
  expect({ moves, verdict, position }).toEqual(stored);
});

test.each(STORED.taskSets)('the same options draw the same tasks: $options', (stored) => {
  const tasks = [...drawTasks(stored.options)];
  expect({
    first: tasks[0],
    sha1: hash('sha1', JSON.stringify(tasks)),
    options: stored.options,
  }).toMatchObject(stored);
});
