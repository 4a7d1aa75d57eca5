import { generateKeyPairSync } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort, launch, run } from '../../support/process.js';
import { scratchFolder } from '../../support/scratch.js';

test('Compose accepts its file, and rotates every log', async () => {
  const config = await run([
    'docker-compose',
    '-f',
    'deploy/compose.yaml',
    'config',
    '--format=json',
  ]);
  const { services } = JSON.parse(config);
  expect(Object.keys(services)).toEqual(['proxy', 'replica-1', 'replica-2']);
  for (const { logging } of Object.values(services)) {
    expect(logging.options).toEqual({ 'max-size': '20m', 'max-file': '5' });
  }
});

test("the Deployment names this release's image", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(readFileSync('deploy/kubernetes/deployment.yaml', 'utf8')).toContain(
    `hanoi-service:${version}\n`,
  );
});

/** etcd and an API server on loopback; returns kubectl's command for them. */
async function startControlPlane() {
  const folder = scratchFolder();
  const [key, tokens] = [join(folder, 'key.pem'), join(folder, 'tokens.csv')];
  const [store, peer] = [
    `http://127.0.0.1:${await freePort()}`,
    `http://127.0.0.1:${await freePort()}`,
  ];
  const port = await freePort();
  writeFileSync(
    key,
    generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
      type: 'pkcs1',
      format: 'pem',
    }),
  );
  writeFileSync(tokens, 'test,test,test,system:masters\n');

  launch([
    'etcd',
    `--data-dir=${folder}/etcd`,
    `--listen-client-urls=${store}`,
    `--advertise-client-urls=${store}`,
    `--listen-peer-urls=${peer}`,
    `--initial-advertise-peer-urls=${peer}`,
    `--initial-cluster=default=${peer}`,
  ]);
  launch([
    'kube-apiserver',
    `--etcd-servers=${store}`,
    `--cert-dir=${folder}`,
    `--secure-port=${port}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    `--token-auth-file=${tokens}`,
    '--service-account-issuer=test',
    `--service-account-key-file=${key}`,
    `--service-account-signing-key-file=${key}`,
  ]);

  const kubectl = [
    'kubectl',
    '--kubeconfig=/dev/null',
    `--server=https://127.0.0.1:${port}`,
    '--token=test',
    `--certificate-authority=${folder}/apiserver.crt`,
    `--cache-dir=${folder}/cache`,
  ];
  await expect
    .poll(() => run([...kubectl, 'get', '--raw=/readyz']), { timeout: 120_000, interval: 500 })
    .toBe('ok');
  return kubectl;
}

test('an API server accepts the manifests, under the restricted pod security standard', async () => {
  const kubectl = await startControlPlane();
  await run([...kubectl, 'create', 'namespace', 'hanoi']);
  await run([
    ...kubectl,
    'label',
    'namespace',
    'hanoi',
    'pod-security.kubernetes.io/warn=restricted',
  ]);
  const applied = await run([
    ...kubectl,
    'apply',
    '--namespace=hanoi',
    '--dry-run=server',
    '--validate=strict',
    '--warnings-as-errors',
    '-f',
    'deploy/kubernetes',
  ]);
  expect(applied.match(/^\w+/gm).toSorted()).toEqual([
    'deployment',
    'horizontalpodautoscaler',
    'poddisruptionbudget',
    'service',
  ]);
});
