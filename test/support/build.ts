import { execSync } from 'node:child_process';

/** Tests run the built command, which starts in a fraction of the time that its source does. */
export function setup() {
  execSync('npm run --silent build', { stdio: ['ignore', 'pipe', 'inherit'] });
}
