// The visualizer, which is built as one file.
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../package.js';
import { sendTagged } from '../replies/caching.js';
import { pageHeaders } from './page-headers.js';

export async function pageRoutes(app: FastifyInstance, framers: string[]): Promise<void> {
  const html = await readFile(packagePath('dist/web/index.html'), 'utf8');
  // From the content: a file's size and time can be the same in two releases.
  const tag = hash('sha1', html, 'base64url');
  const script = html.split('<script type="module">')[1]?.split('</script>')[0] ?? '';
  const ownHeaders = pageHeaders(framers, `'sha256-${hash('sha256', script, 'base64')}'`);

  await app.register(fastifyStatic, {
    root: packagePath('dist/web'),
    serve: false,
    preCompressed: true,
    cacheControl: false,
    etag: false,
    lastModified: false,
  });
  for (const url of ['/', '/index.html']) {
    app.get(url, ({ headers }, reply) => {
      // A range counts the page's own bytes, not those of its gzip.
      if (headers.range) headers['accept-encoding'] = 'identity';
      reply.headers(ownHeaders).header('cache-control', 'no-cache');
      sendTagged(reply, tag, () => reply.sendFile('index.html'));
    });
  }
}
