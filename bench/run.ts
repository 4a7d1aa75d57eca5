// npm run bench [-- part…]. Needs Linux and wrk; all traffic stays on loopback.
import { cpus, totalmem } from 'node:os';
import { gradingBatch } from './batch.js';
import { clientPaging } from './client.js';
import { smallPage, variants, withGzip } from './default-client.js';
import { commandStartup } from './commands.js';
import { hostileBodies } from './hostile-bodies.js';
import { againstReferences, otherAlgorithms, scaling } from './http.js';
import { fastReaders, listMemory, stalledReaders, uploadBesideDownloads } from './pressure.js';
import { proxiedRivals, rivals, socketFloods } from './rivals.js';
import { libraryMoves } from './library.js';
import { sandboxCost } from './sandbox.js';
import { searching } from './search.js';
import { manyStreams, oneStream, streamsInStep } from './streams.js';
import { readingCosts, verifying } from './verify.js';

const PARTS = new Map<string, () => Promise<void> | void>([
  ['gzip', withGzip],
  ['page', smallPage],
  ['variants', variants],
  ['http', againstReferences],
  ['stream', oneStream],
  ['streams', manyStreams],
  ['room', streamsInStep],
  ['client', clientPaging],
  ['library', libraryMoves],
  ['search', searching],
  ['scaling', scaling],
  ['memory', listMemory],
  ['others', otherAlgorithms],
  ['verify', verifying],
  ['batch', gradingBatch],
  ['reading', readingCosts],
  ['bodies', hostileBodies],
  ['fairness', fastReaders],
  ['upload', uploadBesideDownloads],
  ['stalls', stalledReaders],
  ['rivals', rivals],
  ['floods', socketFloods],
  ['proxied', proxiedRivals],
  ['commands', commandStartup],
  ['sandbox', sandboxCost],
]);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const parts = chosen.map((name) => {
  const part = PARTS.get(name);
  if (!part) throw new Error(`The parts are ${[...PARTS.keys()].join(', ')}; got ${name}.`);
  return part;
});

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`,
);
for (const part of parts) await part();
