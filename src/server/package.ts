import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path within the package, whether this runs from `src` or from `dist`. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export const { version: VERSION } = JSON.parse(
  readFileSync(packagePath('package.json'), 'utf8'),
) as {
  version: string;
};
