// Spliced gzip, as the clients that people use decode it: from a replica, and through nginx.
import { hash } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { HOST, launchChromium } from '../../support/browser.js';
import { startCluster } from '../../support/cluster.js';
import { run } from '../../support/process.js';

const PATHS = [
  '/v1/moves?disks=64&offset=12345678901234567890',
  '/v1/moves?disks=1024&pegs=4&offset=987654321&limit=100000&format=text',
  '/v1/solution?disks=12&rules=adjacent&format=csv',
  '/v1/solution?disks=13&algorithm=iterative&format=ndjson',
];

const PYTHON = `
import sys, requests
reply = requests.get(sys.argv[1])
print(reply.headers["content-encoding"], reply.text, end="")
`;

test("Node's fetch, curl, Python and Chromium all get the plain bytes", async () => {
  const { url, replicas } = await startCluster();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();

  /** Each resolves to the reply's content coding, a space, and the decoded body. */
  const fetched = async (target) => {
    const reply = await fetch(target);
    return `${reply.headers.get('content-encoding')} ${await reply.text()}`;
  };
  const clients = {
    fetch: fetched,
    python: (target) => run(['/usr/bin/python3', '-c', PYTHON, target]),
    async curl(target) {
      const format = '\n%header{content-encoding}';
      const output = await run(['curl', '-sS', '--fail', '--compressed', '-w', format, target]);
      const end = output.lastIndexOf('\n');
      return `${output.slice(end + 1)} ${output.slice(0, end)}`;
    },
    async chromium(target) {
      const named = target.replace('127.0.0.1', HOST);
      await page.goto(new URL('/healthz', named).href);
      return page.evaluate(fetched, named);
    },
  };

  for (const target of [replicas[0].url, url].flatMap((base) => PATHS.map((path) => base + path))) {
    const plain = await fetch(target, { headers: { 'accept-encoding': 'identity' } });
    const expected = hash('sha1', `gzip ${await plain.text()}`);
    for (const [name, read] of Object.entries(clients)) {
      expect([name, target, hash('sha1', await read(target))]).toEqual([name, target, expected]);
    }
  }
});
