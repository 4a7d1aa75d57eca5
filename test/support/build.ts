import { execSync } from 'node:child_process';

/** The service serves the built page, and some tests start the built command. */
export function setup() {
  execSync('npm run --silent build', { stdio: ['ignore', 'pipe', 'inherit'] });
}
