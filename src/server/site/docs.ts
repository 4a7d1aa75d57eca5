// The two specs, and the page at /docs that tries the routes out.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { crc32, gzipSync } from 'node:zlib';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { packagePath } from '../package.js';
import { sendCacheable, sendTagged } from '../replies/caching.js';
import { acceptsGzip } from '../replies/encoding.js';
import {
  chooseFormatByMediaType,
  cutLongReplies,
  fitPhones,
  showNdjsonAsText,
} from './docs-plugins.js';
import { pageHeaders } from './page-headers.js';

interface GzippedFile {
  readonly body: Buffer;
  readonly tag: string;
}

const LARGE_FILE = /^swagger-ui(?:\.css|-bundle\.js|-standalone-preset\.js)$/;
const gzippedFiles: Record<string, GzippedFile> = {};

const STYLES = `
.swagger-ui .response-control-media-type__accept-message { display: none; }
.swagger-ui .content-type:has(option:only-child) {
  background: none; border: none !important; box-shadow: none; padding: 0; pointer-events: none;
}
.swagger-ui pre.microlight { max-height: 25em; overflow: auto; }
@media (max-width: 640px) {
  .swagger-ui .wrapper { padding: 0 8px; }
  .swagger-ui :is(table.parameters, .responses-table) :is(tbody, tr, td),
  .swagger-ui :is(table.parameters, .responses-table) { display: block; width: 100%; min-width: 0; }
  .swagger-ui :is(table.parameters, .responses-table) > thead,
  .swagger-ui .responses-table td.response-col_links { display: none; }
  .swagger-ui :is(.headers-wrapper, .model-box) { display: block; overflow-x: auto; }
  .swagger-ui select { max-width: 100%; }
  .swagger-ui .response-controls { flex-wrap: wrap; }
  .swagger-ui .headers thead { display: none; }
}`;

export async function docsRoutes(app: FastifyInstance): Promise<void> {
  for (const name of ['openapi.yaml', 'asyncapi.yaml']) {
    const spec = readFileSync(packagePath(name));
    app.get(`/${name}`, (_request, reply) => {
      sendCacheable(reply.type('application/yaml; charset=utf-8'), () => spec);
    });
  }

  await app.register(swaggerPage);
}

async function swaggerPage(app: FastifyInstance): Promise<void> {
  const ownHeaders = pageHeaders([], "'self'");
  app.addHook('onSend', (_request, reply, payload, done) => {
    if (String(reply.getHeader('content-type')).startsWith('text/html')) reply.headers(ownHeaders);
    // The plugin calls its files `public`, and has no setting for that.
    if (reply.statusCode < 400) reply.header('cache-control', 'no-cache');
    done(null, payload);
  });
  await app.register(swagger, {
    mode: 'static',
    specification: { path: packagePath('openapi.yaml'), baseDir: packagePath('.') },
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'hanoi-service API', css: [{ filename: 'hanoi.css', content: STYLES }] },
    uiHooks: { onRequest: sendLargeFile },
    uiConfig: {
      layout: 'BaseLayout',
      tryItOutEnabled: true,
      // Colouring makes several elements for each move, and takes seconds for a page of them.
      syntaxHighlight: false,
      plugins: [fitPhones, cutLongReplies, showNdjsonAsText, chooseFormatByMediaType],
    },
  });
}

/** The plugin would gzip these again for each request, in threads that no client's turn covers. */
function sendLargeFile(request: FastifyRequest, reply: FastifyReply, passOn: () => void): void {
  const { '*': name = '' } = request.params as Record<string, string>;
  if (!LARGE_FILE.test(name) || !acceptsGzip(request) || request.headers.range) return passOn();
  const { body, tag } = (gzippedFiles[name] ??= gzipFile(name));
  sendTagged(reply, tag, () => {
    reply.type(`text/${name.endsWith('.css') ? 'css' : 'javascript'}; charset=utf-8`);
    reply.header('content-encoding', 'gzip').send(body);
  });
}

function gzipFile(name: string): GzippedFile {
  const path = createRequire(import.meta.url).resolve(`@fastify/swagger-ui/static/${name}`);
  const body = gzipSync(readFileSync(path));
  return { body, tag: String(crc32(body)) };
}
