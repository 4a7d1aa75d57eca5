import { onTestFinished } from 'vitest';
import { SERVER_MESSAGES } from '../../src/protocol/messages.js';

/** A request for server-sent events. Each event is its `id` and its message, checked by schema. */
export async function openEvents(service, query, lastEventId) {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const response = await fetch(`${service.url}/v1/events?${query}`, {
    headers: lastEventId === undefined ? {} : { 'last-event-id': lastEventId },
    signal: leaving.signal,
  });

  async function* read() {
    let unread = '';
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const events = (unread + text).split('\n\n');
      unread = events.pop();
      for (const event of events) {
        const [, id, data] = /^(?:retry: \d+\n)?id: (\d+)\ndata: (.*)$/.exec(event);
        const message = JSON.parse(data);
        yield { ...SERVER_MESSAGES[message.type].strict().parse(message), eventId: id };
      }
    }
  }

  const events = read();
  async function rest() {
    const all = [];
    for await (const event of events) all.push(event);
    return all;
  }
  return {
    response,
    rest,
    next: async () => (await events.next()).value,
    leave: () => leaving.abort(),
  };
}
