// What version 1.2.0 added, at commit 4a66180: searched goals, lists in links, and task sets.
import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { drawTasks, verify } from '../../src/index.js';
import { readLink } from '../../src/web/model/papers.js';
import { parseView } from '../../src/web/model/view.js';
import { sharedService } from '../support/service.js';
import { LATER_FIELDS, pin } from './pin.js';

const service = sharedService();
const SEARCHED = {
  4: ['BADCABDC', 'CDBACADB'],
  5: ['AEDCBA', 'DBACEE'],
  6: ['AFEDCB', 'CADBFE'],
  7: ['AGFED', 'EBGAC'],
  8: ['AHGFE', 'DBHAC'],
};

const QUESTIONS = Object.entries(SEARCHED).flatMap(([pegs, [from, to]]) =>
  ['classic', 'adjacent', 'cyclic'].flatMap((rules) => [
    `solution?from=${from}&to=${to}&pegs=${pegs}&rules=${rules}&format=csv`,
    `moves?disks=${from.length}&pegs=${pegs}&rules=${rules}&offset=5&format=csv`,
    `hint?position=${from}&to=${to}&pegs=${pegs}&rules=${rules}`,
    `random?to=${to}&pegs=${pegs}&rules=${rules}&seed=7`,
  ]),
);

const LISTS = [
  ['disks=2', '[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]'],
  ['disks=2', 'Put disk 1 on B\nPut disk 2 on C\nPut disk 1 on disk 2'],
  ['disks=2', '(move d1 d2 peg2)\n(move d2 peg1 peg3)\n(move d1 peg2 d2)'],
  ['disks=2', 'Phase 1: A->B, A->C\nPhase 2: B->A, A->C'],
  ['disks=2', 'source -> spare\nsource -> spare'],
  ['disks=2&pegNames=S,A,D', 'S->A\nS->D\nA->D'],
  ['disks=2&extract=true', '<think>AC AB</think>Final answer: AB AC BC'],
  ['from=AB&to=DC&pegs=4&rules=adjacent', 'BC AB'],
];

const LINKS = [
  '?disks=4&pegs=5&rules=cyclic&from=ABCD&to=EDCB&algorithm=search&offset=6&mode=play',
  '?disks=3&embed=true&rate=3',
];

const LIST_LINKS = [
  '?disks=3&mode=check#list=c9S1c-Zy1LVzAhHOAA',
  '?disks=2&from=A&to=C&mode=check&pegNames=S%C3%BCd%2CMitte%2CNord#list=cy86vO3w_FR7heDDe1IUdO0UfDNLSlJ5uWBcv_yiFF4usCCCCwA',
  '?disks=2&from=A&to=C&mode=check&firstPeg=0&extract=true#list=88u3UsjNL0stVrBViI421DHQMYqN5UIVMYzViTaCyAAA',
];

const TASK_SETS = [4, 5, 6, 7, 8].flatMap((pegs) => [
  { count: 12, pegs },
  { count: 12, pegs, to: 'random' },
  { count: 12, pegs, rules: 'adjacent', seed: 3 },
]);

test('the replies of version 1.2.0 stand', async () => {
  const pinned = await pin(service, {
    stream: 'from=ABCD&to=DCBA&pegs=4&rules=cyclic&paused=true&offset=3',
    questions: QUESTIONS,
    lists: LISTS,
    links: LINKS,
    omitted: ['detail', 'read', ...LATER_FIELDS],
  });
  await expect(pinned).toMatchFileSnapshot('v1.2-replies.snap');
});

test('its links open their lists, and its flags draw the same tasks', async () => {
  const pinned = {};
  for (const link of LIST_LINKS) {
    const { view, options, list } = parseView(link);
    const { text } = await readLink(list);
    const { verdict, position } = verify({ ...view.puzzle, ...options, moves: text });
    pinned[link] = [text, verdict, position];
  }
  for (const options of TASK_SETS) {
    pinned[JSON.stringify(options)] = hash('sha1', JSON.stringify([...drawTasks(options)]));
  }
  await expect(`${JSON.stringify(pinned, null, 2)}\n`).toMatchFileSnapshot('v1.2-stored.snap');
});
