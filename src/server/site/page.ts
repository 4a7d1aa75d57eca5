// The visualizer, which is built as one file.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../package.js';
import { addFile } from './add-file.js';
import { pageHeaders } from './page-headers.js';

export function pageRoutes(app: FastifyInstance, frameAncestors: string[]): void {
  const html = readFileSync(packagePath('dist/web/index.html'));
  const script = String(html).split('<script type="module" crossorigin>')[1]?.split('</script>')[0];
  const headers = pageHeaders(frameAncestors, `'sha256-${hash('sha256', script ?? '', 'base64')}'`);
  for (const url of ['/', '/index.html']) addFile(app, url, html, headers);
}

/** Sends `/hanoi?disks=3` on to `/hanoi/?disks=3`. */
export function redirectToPage(app: FastifyInstance, basePath: string): void {
  app.get(basePath, ({ url }, reply) => {
    const query = url.includes('?') ? url.slice(url.indexOf('?')) : '';
    reply.redirect(`${basePath}/${query}`, 308);
  });
}
