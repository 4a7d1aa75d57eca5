// What version 1.0.0 answered, at commit 1d98c39.
import { expect, test } from 'vitest';
import { sharedService } from '../support/service.js';
import { LATER_FIELDS, pin } from './pin.js';

const service = sharedService();
const WIDE = 'ABCCBAB'.repeat(147).slice(0, 1024);

const QUESTIONS = [
  'summary?disks=64',
  'summary?from=[[4,3],[2],[1]]&to=b',
  `summary?from=${WIDE}&to=${WIDE.replaceAll('A', 'C')}`,
  ...['json', 'ndjson', 'csv', 'text'].flatMap((format) => [
    `solution?from=ABB&to=BAA&format=${format}`,
    `solution?disks=16&to=B&format=${format}`,
    `moves?disks=64&offset=9223372036854770000&limit=40000&format=${format}`,
  ]),
  'solution?from=AB&to=BA',
  'solution?from=C&disks=2',
  'moves?disks=3&offset=2&limit=2',
  'moves?disks=3&offset=7',
  'moves?disks=64&offset=18446744073709551612',
  `moves?from=${WIDE}&offset=${3n ** 600n}`,
  `moves?from=B&to=${WIDE}&offset=${3n ** 640n}&algorithm=iterative`,
  'position?disks=8&offset=45',
  'position?disks=2&offset=3',
  ...['closed-form', 'recursive', 'iterative', 'propagation'].flatMap((algorithm) => [
    `explain?from=CABBA&offset=9&algorithm=${algorithm}`,
    `moves?from=CABBACBABCCA&to=B&offset=700&algorithm=${algorithm}`,
  ]),
  'hint?position=ABC',
  'hint?position=CAB&to=BAA',
  'hint?from=AB&to=BA&position=CB',
  'hint?disks=3&position=C',
  'random?disks=5&seed=7',
  'random?disks=64&seed=4294967295',
  'random?to=ABCABC&seed=42',
  'random?disks=40&to=B&seed=7&distance=123456789012',
  'summary',
  'summary?from=AAD',
  'summary?disks=1025',
  'summary?disks=3&algorithm=search',
  'summary?to=ABC&algorithm=propagation',
  'position?disks=3&offset=8',
  'solution?disks=25&format=csv',
  'random?to=AB&distance=1',
];

const LISTS = [
  ['disks=2', 'A->B\nA->C\nB->C\n'],
  ['disks=2', 'disk,from,to\n1,A,C\n1,C,B\n2,A,C\n1,B,C\n'],
  ['disks=2', 'Move disk 1 from A to B\nMove disk 2 from A to B\n'],
  ['disks=2', 'AD'],
  ['disks=3&firstPeg=1', '1 3\n1 2\n'],
  ['from=AB&to=BA', '[["A","C"],["B","A"],["C","B"]]'],
  ['disks=2&firstPeg=0&extract=true', 'moves = [[1,0,2]]? No: moves = [[1,0,1],[2,0,2],[1,1,2]]'],
  ['disks=2', 'A->B\n...\n'],
];

const LINKS = [
  '?disks=64&offset=9223372036854775807&paused=true',
  '?disks=5&from=CACBA&to=B&algorithm=propagation&offset=3&rate=max&paused=false',
  '?from=[[3],[2],[1]]&to=BAA&rate=0.5',
];

test('the replies of version 1.0.0 stand', async () => {
  const pinned = await pin(service, {
    stream: 'from=ABC&paused=true&explain=true&offset=3',
    questions: QUESTIONS,
    lists: LISTS,
    links: LINKS,
    omitted: ['detail', 'read', ...LATER_FIELDS],
  });
  await expect(pinned).toMatchFileSnapshot('v1-replies.snap');
});
