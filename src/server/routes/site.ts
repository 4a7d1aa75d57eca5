// What people open in a browser: the visualizer, the interactive docs and the two specs.
import { readFile } from 'node:fs/promises';
import staticFiles from '@fastify/static';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { sendCacheable } from '../caching.js';
import { packagePath } from '../package.js';

export async function siteRoutes(app: FastifyInstance): Promise<void> {
  for (const name of ['openapi.yaml', 'asyncapi.yaml']) {
    const spec = await readFile(packagePath(name));
    app.get(`/${name}`, (_request, reply) => {
      sendCacheable(reply.type('application/yaml; charset=utf-8'), () => spec);
    });
  }

  await app.register(swagger, {
    mode: 'static',
    specification: { path: packagePath('openapi.yaml'), baseDir: packagePath('.') },
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'hanoi-service API' },
    uiConfig: { layout: 'BaseLayout', tryItOutEnabled: true },
  });

  await app.register(staticFiles, { root: packagePath('dist/web'), wildcard: false });
}
