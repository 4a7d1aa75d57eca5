// Programs and stored data rely on what a release answered, so never update a snapshot to fit a
// change: only add to it.
import { hash } from 'node:crypto';
import { parseView } from '../../src/web/model/view.js';
import { openStream } from '../support/socket.js';

/** What a grade has gained since version 1.1.0. */
export const LATER_FIELDS = ['stacks', 'nextMoves', 'feedback'];

const short = (text) => (text?.length > 400 ? `sha1 ${hash('sha1', text)}` : text);

/** The changelog's step for a program that wants one list. */
const upgraded = (query) => (query.includes('extract') ? query : `${query}&extract=false`);

/** The text of a snapshot. `omitted` names the fields that may differ in a grade or a problem. */
export async function pin(service, { stream, questions, lists, links, omitted }) {
  async function replyTo(path, init?) {
    const response = await fetch(`${service.url}/v1/${path}`, init);
    const text = await response.text();
    const body =
      response.ok && !init
        ? text
        : JSON.stringify(JSON.parse(text), (key, value) =>
            omitted.includes(key) ? undefined : value,
          );
    const { status, headers } = response;
    return [status, headers.get('content-type'), short(headers.get('link')), short(body)];
  }

  const pinned = { stream: await exchange(openStream(service, stream)) };
  for (const path of questions) pinned[short(path)] = await replyTo(path);
  for (const [query, body] of lists) {
    pinned[`verify?${query} ${body}`] = await replyTo(`verify?${upgraded(query)}`, {
      method: 'POST',
      body,
    });
  }
  for (const link of links) {
    const { puzzle, algorithm, offset, rate, paused } = parseView(link).view;
    pinned[link] = [puzzle, algorithm, String(offset), rate, paused];
  }
  return `${JSON.stringify(pinned, null, 2)}\n`;
}

async function exchange(stream) {
  const first = await stream.next();
  for (const type of ['step', 'step', 'restart']) stream.send({ type, id: type });
  const rest = await stream.until(({ id }) => id === 'restart');
  return [first, ...rest].map((message) => JSON.stringify(message));
}
