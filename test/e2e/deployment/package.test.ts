// The package as its users get it: installed outside the checkout.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { launchService, run } from '../../support/process.js';
import { scratchFolder } from '../../support/scratch.js';

const PROGRAM = `
import { solve, type Move } from 'hanoi-service';
import { HanoiClient, type StreamEvent } from 'hanoi-service/client';

export async function countMoves(url: string): Promise<bigint[]> {
  const client = new HanoiClient(url);
  const moves: Move[] = [];
  for await (const move of client.stream({ disks: 3, rate: 'max' }).moves()) moves.push(move);
  // @ts-expect-error: an offset is a bigint.
  const event: StreamEvent = { type: 'done', offset: '7' };
  return [solve({ disks: 3 }).totalMoves, (await client.summary({ disks: 3 })).totalMoves, BigInt(moves.length)];
}
`;

async function tarball() {
  const folder = scratchFolder();
  return join(
    folder,
    (await run(['npm', 'pack', '--silent', '--pack-destination', folder]))
      .trim()
      .split('\n')
      .at(-1),
  );
}

/** The files that the README and the docs link to, from the package's root. */
function linkedFiles(root) {
  const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\(([\w./-]+)[#)]/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
}

test.each([
  ['npm pack', tarball],
  ['a git URL', () => `git+file://${resolve('.')}`],
])(
  'installed from %s, its docs, commands, service and typed exports are all there',
  async (_name, source) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
    await run(['npm', 'install', '--prefer-offline', await source()], { cwd });

    const root = join(cwd, 'node_modules/hanoi-service');
    expect(linkedFiles(root)).toContain('docs/library.md');
    expect(linkedFiles(root).filter((file) => !existsSync(join(root, file)))).toEqual([]);
    // The Compose file builds an image from the source, which only a checkout has.
    expect(readdirSync(join(root, 'deploy'))).toEqual(['kubernetes', 'nginx.conf']);

    const hanoi = join(cwd, 'node_modules/.bin/hanoi');
    const pipe = '"$0" solve --disks 9 --seed 1 | "$0" verify --disks 9 --seed 1';
    expect(await run(['sh', '-c', pipe, hanoi])).toContain('1 optimal');

    const { url } = await launchService({}, [hanoi], { cwd });
    expect(await (await fetch(url)).text()).toContain('<script');
    for (const path of [
      'docs',
      'docs/static/swagger-ui-bundle.js',
      'openapi.yaml',
      'asyncapi.yaml',
    ]) {
      expect([path, (await fetch(new URL(path, url))).status]).toEqual([path, 200]);
    }

    writeFileSync(join(cwd, 'program.ts'), PROGRAM);
    await run(
      [
        resolve('node_modules/.bin/tsc'),
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2022',
        'program.ts',
      ],
      { cwd },
    );
    const usage = `console.log(String(await (await import('./program.js')).countMoves('${url}')))`;
    expect(await run([process.execPath, '--input-type=module', '-e', usage], { cwd })).toBe(
      '7,7,7\n',
    );
  },
  600_000,
);
