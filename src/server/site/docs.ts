// The page at /docs that tries the routes out.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { addFile } from './add-file.js';
import {
  chooseFormatByMediaType,
  cutLongReplies,
  fitPhones,
  showNdjsonAsText,
} from './docs-plugins.js';
import { pageHeaders } from './page-headers.js';

type OpenApiDocument = StaticDocumentSpec['document'];

const LARGE_FILES = {
  'swagger-ui.css': 'text/css',
  'swagger-ui-bundle.js': 'text/javascript',
  'swagger-ui-standalone-preset.js': 'text/javascript',
};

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

export async function docsRoutes(app: FastifyInstance, openApi: object): Promise<void> {
  for (const [name, type] of Object.entries(LARGE_FILES)) {
    const path = createRequire(import.meta.url).resolve(`@fastify/swagger-ui/static/${name}`);
    const headers = { 'content-type': `${type}; charset=utf-8` };
    addFile(app, `/docs/static/${name}`, readFileSync(path), headers);
  }
  await app.register((page) => swaggerPage(page, openApi as OpenApiDocument));
}

async function swaggerPage(app: FastifyInstance, document: OpenApiDocument): Promise<void> {
  const ownHeaders = pageHeaders([], "'self'");
  app.addHook('onSend', (_request, reply, payload, done) => {
    if (String(reply.getHeader('content-type')).startsWith('text/html')) reply.headers(ownHeaders);
    // The plugin sends its files with `Cache-Control: public`, and has no setting for that.
    if (reply.statusCode < 400) reply.header('cache-control', 'no-cache');
    done(null, payload);
  });
  await app.register(swagger, { mode: 'static', specification: { document } });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    indexPrefix: app.prefix,
    theme: { title: 'hanoi-service API', css: [{ filename: 'hanoi.css', content: STYLES }] },
    uiConfig: {
      layout: 'BaseLayout',
      tryItOutEnabled: true,
      // Syntax highlighting makes several elements for each move, and takes seconds for a page of
      // moves.
      syntaxHighlight: false,
      plugins: [fitPhones, cutLongReplies, showNdjsonAsText, chooseFormatByMediaType],
    },
  });
}
