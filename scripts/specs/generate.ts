import { stringify } from 'yaml';
import { buildApp } from '../../src/server/app.js';
import { readSettings } from '../../src/server/settings.js';
import { asyncApi } from './asyncapi.js';
import { openApi } from './openapi.js';

const NOTICE = '# Generated from the schemas in src/protocol by `npm run specs`. Do not edit.\n';

/** Each spec's text by file name. The HTTP examples are the real app's replies. */
export async function generateSpecs(): Promise<Record<string, string>> {
  const app = await buildApp(readSettings({}));
  const toYaml = (spec: object): string =>
    NOTICE + stringify(spec, { aliasDuplicateObjects: false, lineWidth: 100 });
  try {
    return { 'openapi.yaml': toYaml(await openApi(app)), 'asyncapi.yaml': toYaml(asyncApi()) };
  } finally {
    await app.close();
  }
}
