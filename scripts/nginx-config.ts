import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Writes deploy/nginx.conf into a scratch folder, changing only its addresses and its paths.
 * Returns the arguments with which nginx runs it on loopback.
 */
export function nginxArguments(
  folder: string,
  port: number,
  replicaPorts: number[],
  basePath = '',
): string[] {
  const config = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/replica-(\d):3000/g, (_, number) => `127.0.0.1:${replicaPorts[number - 1]}`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace('location / {', `location ${basePath}/ {`)
    .replaceAll('/tmp/', `${folder}/`);
  const path = join(folder, 'nginx.conf');
  writeFileSync(path, config);
  return ['-e', 'stderr', '-c', path, '-g', 'daemon off;'];
}
