// The visualizer, which is built as one file.
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../package.js';
import { CONTENT_POLICY } from '../replies/headers.js';
import { parametersOf } from '../routes/query.js';
import { lazily, prepareFile, sendFile, type StaticFile } from './files.js';

/** Browsers give up after 20 redirects. */
const MOST_REDIRECTS = 18;

interface Page extends StaticFile {
  /** Lets the page's own script run, and no other inline one. */
  readonly policy: string;
}

async function readPage(): Promise<Page> {
  const html = await readFile(packagePath('dist/web/index.html'));
  const script = /<script type="module">(.*?)<\/script>/s.exec(html.toString())?.[1] ?? '';
  const policy = `${CONTENT_POLICY}; script-src 'sha256-${hash('sha256', script, 'base64')}'`;
  return { ...(await prepareFile('text/html; charset=utf-8', html)), policy };
}

export function pageRoutes(app: FastifyInstance): void {
  const getPage = lazily(readPage);

  for (const url of ['/', '/index.html']) {
    app.get(url, { compress: false }, async (_request, reply) => {
      const page = await getPage();
      return sendFile(reply.header('content-security-policy', page.policy), page);
    });
  }

  // The page of release 1.0 loads its script and styles from here. During a roll-out only that
  // release's replicas have them, so the browser is sent back to the balancer for another try.
  app.get('/assets/:file', (request, reply) => {
    const tries = Number(parametersOf(request).tries ?? 0);
    if (!(tries < MOST_REDIRECTS)) return reply.callNotFound();
    // A balancer that works by connection would choose this replica again.
    reply.header('connection', 'close').header('cache-control', 'no-store');
    reply.redirect(`?tries=${tries + 1}`, 307);
  });
}
