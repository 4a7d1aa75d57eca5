import { readFileSync } from 'node:fs';
import { Parser } from '@asyncapi/parser';
import { expect, test } from 'vitest';
import { generateSpecs } from '../../scripts/specs/generate.js';
import { PROBLEMS } from '../../src/protocol/problems.js';
import { launch } from '../support/process.js';

test('the committed specs are current (if not: npm run specs)', async () => {
  for (const [name, text] of Object.entries(await generateSpecs())) {
    expect(readFileSync(name, 'utf8')).toBe(text);
  }
});

test('openapi.yaml is valid, examples included, and shows every error', async () => {
  const env = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const lint = launch(
    [process.execPath, 'node_modules/@redocly/cli/bin/cli.js', 'lint', 'openapi.yaml'],
    { env },
  );
  expect(await lint.exited).toMatchObject({ code: 0 });
  for (const code of Object.keys(PROBLEMS)) {
    expect(readFileSync('openapi.yaml', 'utf8')).toContain(`#/components/examples/${code}`);
  }
});

test('asyncapi.yaml is valid', async () => {
  const diagnostics = await new Parser().validate(readFileSync('asyncapi.yaml', 'utf8'));
  expect(diagnostics.filter(({ severity }) => severity <= 1)).toEqual([]);
});
