// The visualizer, which is built as one file.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../package.js';
import { sendTagged } from '../replies/caching.js';
import { CONTENT_POLICY } from '../replies/headers.js';

/** Browsers give up after 20 redirects. */
const MOST_REDIRECTS = 18;

interface Page {
  readonly html: string;
  readonly tag: string;
  /** Lets the page's own script run, and no other inline one. */
  readonly policy: string;
}

function readPage(): Page {
  const html = readFileSync(packagePath('dist/web/index.html'), 'utf8');
  const script = /<script type="module">(.*?)<\/script>/s.exec(html)?.[1] ?? '';
  return {
    html,
    tag: hash('sha1', html, 'base64url'),
    policy: `${CONTENT_POLICY}; script-src 'sha256-${hash('sha256', script, 'base64')}'`,
  };
}

export function pageRoutes(app: FastifyInstance): void {
  let page: Page | undefined;

  for (const url of ['/', '/index.html']) {
    app.get(url, (request, reply) => {
      // `If-Match` needs a strong tag, and this one is weak because it stands for the gzip form too.
      if ((request.headers['if-match'] ?? '*') !== '*') return void reply.code(412).send();
      const { html, tag, policy } = (page ??= readPage());
      reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-cache')
        .header('content-security-policy', policy);
      sendTagged(reply, tag, () => html);
    });
  }

  // The page of release 1.0 loads its script and styles from here. During a roll-out only that
  // release's replicas have them, so the browser is sent back to the balancer for another try.
  app.get<{ Querystring: { tries?: string } }>('/assets/:file', (request, reply) => {
    const tries = Number(request.query.tries ?? 0);
    if (!(tries < MOST_REDIRECTS)) return reply.callNotFound();
    // A balancer that works by connection would choose this replica again.
    reply.header('connection', 'close').header('cache-control', 'no-store');
    reply.redirect(`?tries=${tries + 1}`, 307);
  });
}
