// What version 1.1.0 added, at commit 3855dce: the variants' moves, seeds and links.
import { expect, test } from 'vitest';
import { RULE_SETS } from '../support/oracle.js';
import { sharedService } from '../support/service.js';
import { LATER_FIELDS, pin } from './pin.js';

const service = sharedService();
const WIDE = 'ABCCBAB'.repeat(20);
const FARTHEST_STARTS = { 4: 'BADCABDCAB', 5: 'AEDCBADB', 6: 'AFEDCBA', 7: 'AGFEDCB', 8: 'AHGFED' };

const QUESTIONS = [
  ...RULE_SETS.flatMap((rules) => [
    `solution?disks=5&rules=${rules}&format=csv`,
    `solution?from=ABCAB&to=CABBA&rules=${rules}&format=text`,
    `moves?from=${WIDE}&to=B&rules=${rules}&offset=${3n ** 70n}&limit=20000`,
    `random?disks=9&rules=${rules}&seed=11`,
  ]),
  ...Object.entries(FARTHEST_STARTS).flatMap(([pegs, start]) => [
    `solution?disks=20&pegs=${pegs}&format=csv`,
    `solution?disks=9&pegs=${pegs}&from=C&to=A`,
    `moves?disks=1024&pegs=${pegs}&offset=12345&limit=20000&format=ndjson`,
    `position?disks=64&pegs=${pegs}&offset=300`,
    `solution?from=${start}&pegs=${pegs}`,
    `solution?from=BBB${start}&to=B&pegs=${pegs}&format=text`,
    `hint?position=${start}&pegs=${pegs}`,
    `random?disks=${start.length}&pegs=${pegs}&seed=7`,
    `random?disks=4&to=B&pegs=${pegs}&seed=4294967295`,
  ]),
  'moves?disks=64&rules=cyclic&offset=9281930384193481307156642839',
  'moves?disks=1024&pegs=4&offset=1354598325419033',
  'hint?position=BAC&rules=adjacent',
  'summary?from=ABCDABCDABC&pegs=4',
  'summary?disks=3&rules=AB,BA',
  'summary?disks=3&pegs=4&algorithm=recursive',
  'random?disks=11&pegs=4&seed=1',
];

const LISTS = [
  ['disks=3&pegs=4', 'AB\nAC\nAD\nCD\nBD\n'],
  ['disks=2&pegs=5', 'disk,from,to\n1,A,E\n1,E,B\n2,A,E\n'],
  ['disks=1&rules=adjacent', 'A->C'],
  ['disks=1&rules=cyclic', '{"disk":1,"from":"A","to":"B"}\n{"disk":1,"from":"B","to":"C"}\n'],
  ['disks=2', 'Quanti dischi? Sposto 1 da A a C\nSposto 2 da A a B\nSposto 1 da C a B\nMosse: 3\n'],
  ['disks=2&pegNames=links,midden,rechts', 'links>midden\nlinks>rechts\nmidden>rechts'],
  ['disks=2&extract=true', 'The small disk goes aside.\n1. A -> B\n2. A -> C'],
];

const LINKS = [
  '?disks=12&pegs=4&from=A&to=D&algorithm=frame-stewart&offset=40&rate=2&paused=true',
  '?disks=5&pegs=6&from=FABCA&to=B&algorithm=search',
  '?disks=4&rules=cyclic&from=A&to=CABB&algorithm=recursive&offset=9',
  '?disks=3&rules=AB%2CBA%2CBC%2CCA',
];

test('the replies of version 1.1.0 stand', async () => {
  const pinned = await pin(service, {
    stream: 'from=ABCD&pegs=4&paused=true&offset=3',
    questions: QUESTIONS,
    lists: LISTS,
    links: LINKS,
    omitted: ['detail', 'wrongBoardLine', ...LATER_FIELDS],
  });
  await expect(pinned).toMatchFileSnapshot('v1.1-replies.snap');
});
