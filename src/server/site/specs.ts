// Serves the OpenAPI and AsyncAPI files, with this service's own address written in.
import { readFileSync } from 'node:fs';
import type { FastifyInstance } from 'fastify';
import { parseDocument, stringify, type Document } from 'yaml';
import { packagePath } from '../package.js';
import { sendFresh } from '../replies/caching.js';
import { addFile } from './add-file.js';

const YAML_TYPE = 'application/yaml; charset=utf-8';
const YAML_STYLE = { lineWidth: 100 };

/** Returns the OpenAPI document that it serves. */
export function specRoutes(site: FastifyInstance): object {
  const openApi = readSpec('openapi.yaml', site.prefix);
  openApi.setIn(['servers', 0, 'url'], site.prefix || '/');
  addFile(site, '/openapi.yaml', Buffer.from(openApi.toString(YAML_STYLE)), {
    'content-type': YAML_TYPE,
  });
  addFile(site, '/openapi.json', Buffer.from(JSON.stringify(openApi)), {
    'content-type': 'application/json; charset=utf-8',
  });

  // AsyncAPI has no relative URLs, so its server is written anew for each request.
  const asyncApi = readSpec('asyncapi.yaml', site.prefix);
  asyncApi.delete('servers');
  const withoutServers = asyncApi.toString(YAML_STYLE);
  site.get('/asyncapi.yaml', ({ host, protocol }, reply) => {
    const service = {
      host,
      protocol: protocol === 'https' ? 'wss' : 'ws',
      pathname: site.prefix || undefined,
    };
    sendFresh(reply.type(YAML_TYPE), withoutServers + stringify({ servers: { service } }));
  });
  return openApi.toJS() as object;
}

function readSpec(name: string, basePath: string): Document {
  const text = readFileSync(packagePath(name), 'utf8');
  // The descriptions have Markdown links to paths of the service.
  return parseDocument(text.replaceAll('](/', `](${basePath}/`));
}
