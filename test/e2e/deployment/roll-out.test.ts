// The page behind a balancer that has replicas of two releases.
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

test('the page needs nothing more from the release that sent it', async () => {
  // Only the first request reaches this release. The other one has none of its files.
  let isFirst = true;
  const balancer = createServer((request, response) => {
    if (!isFirst) return response.writeHead(404).end();
    isFirst = false;
    forward(service.url + request.url, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    }).end();
  });
  await once(balancer.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => balancer.close().closeAllConnections());

  const { page, requests } = await visit(balancer.address());
  await expect.poll(() => page.getByRole('link', { name: 'API' }).isVisible()).toBe(true);
  expect(requests.filter((url) => !url.includes('/v1/'))).toHaveLength(1);
});
