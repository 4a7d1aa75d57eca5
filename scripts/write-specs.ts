import { writeFile } from 'node:fs/promises';
import { packagePath } from '../src/server/package.js';
import { generateSpecs } from './specs/generate.js';

for (const [name, text] of Object.entries(await generateSpecs())) {
  await writeFile(packagePath(name), text);
}
