import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Writes deploy/nginx.conf into a scratch folder, with only its addresses and that folder changed.
 * Returns the arguments with which nginx runs it on loopback.
 */
export function nginxArguments(folder: string, port: number, replicaPorts: number[]): string[] {
  const config = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/replica-(\d):3000/g, (_, number) => `127.0.0.1:${replicaPorts[number - 1]}`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replaceAll('/tmp/', `${folder}/`);
  const path = join(folder, 'nginx.conf');
  writeFileSync(path, config);
  return ['-e', 'stderr', '-c', path, '-g', 'daemon off;'];
}
