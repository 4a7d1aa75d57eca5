// The page behind a balancer that has replicas of two releases.
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { sharedBrowser } from '../support/browser.js';
import { sharedService } from '../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

/** Like release 1.0, it has only its own files, under hashed names. */
const OLD_FILES = {
  '/': ['text/html', '<script type="module" src="./assets/index-old.js"></script>'],
  '/assets/index-old.js': ['text/javascript', 'document.body.append("The old page")'],
};

function oldRelease(request, response) {
  const [type, body] = OLD_FILES[request.url.split('?')[0]] ?? [];
  response.writeHead(body ? 200 : 404, { 'content-type': type ?? 'text/plain' }).end(body);
}

function thisRelease(request, response) {
  forward(service.url + request.url, (reply) => {
    reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  }).end();
}

/** Sends the first requests to these releases in turn, and the rest to the old one. */
async function balance(...releases) {
  const server = createServer((...exchange) => (releases.shift() ?? oldRelease)(...exchange));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address();
}

test("this release's page needs nothing more from the release that sent it", async () => {
  const { page, requests } = await visit(await balance(thisRelease));
  await expect.poll(() => page.getByRole('link', { name: 'API' }).isVisible()).toBe(true);
  expect(requests.filter((url) => !url.includes('/v1/'))).toHaveLength(1);
});

test("the old release's page finds its script, though this release is asked first", async () => {
  const { text } = await visit(await balance(oldRelease, thisRelease, thisRelease, thisRelease));
  await expect.poll(text('body')).toBe('The old page');
});
