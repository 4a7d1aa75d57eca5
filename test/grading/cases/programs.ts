// What programs print, in many wordings, with and without the usual bugs.
import { firstBadMove, textbook } from '../../support/oracle.js';

// In a wording, D is the disk, F and T are the pegs, V is the third peg and N counts the moves.
export const WORDINGS = [
  'Move disk $D from $F to $T',
  '$F -> $T',
  '$F $T',
  '$D: $F-->$T',
  '$N) Lift ring $D off $F, and rest it on $T.',
  'Move the $Dth disc from $F to $T using $V',
  'Put on $T the disk $D from $F',
  '$T <- $F',
  'Lleva el aro $D de $F a $T',

  'Passe o disco $D da haste [$F] para a haste [$T]',
  'Déplacez le disque $D du piquet $F vers le piquet $T',
  'Zug $N: Scheibe $D von $F nach $T',
  'Переложить кольцо $D со стержня $F на стержень $T',
  'ย้ายจาน $D จาก $F ไป $T',
  '第$N步：把$D号盘从$F挪到$T',
  '$D번 원판을 $F에서 $T로 옮긴다',
  '\x1b[1;33m[12:00:00] $F ⇒ $T\x1b[0m',
];
export const NAMINGS = [
  [['A', 'B', 'C']],
  [['1', '2', '3']],
  [['0', '1', '2']],
  [['Left', 'Center', 'Right']],
  [['src', 'helper', 'dest']],
  [['Kupfer', 'Silber', 'Gold'], 'kupfer,silber,gold'],
  [['S', 'A', 'D']],
  [['X', 'Y', 'Z']],
  [['origen', 'auxiliar', 'destino']],
];

export function print({ wording, naming: [names] = NAMINGS[0] }, moves) {
  return moves.map(({ disk, from, to }, index) => {
    const [F, T] = [from, to].map((peg) => names['ABC'.indexOf(peg)]);
    const values = {
      D: disk,
      F,
      T,
      V: names.find((name) => name !== F && name !== T),
      N: index + 1,
    };
    return wording.replace(/\$([DFTVN])/g, (_, placeholder) => values[placeholder]);
  });
}

/** The textbook's recursion, with other pegs for its two calls, or a base case that prints nothing. */
function recursion(first, second, smallest = 1) {
  const order = (pegs, roles) => [...roles].map((role) => pegs['ftv'.indexOf(role)]);
  return function moves(disk, pegs = ['A', 'C', 'B']) {
    if (disk < smallest) return [];
    const move = { disk, from: pegs[0], to: pegs[1] };
    return [...moves(disk - 1, order(pegs, first)), move, ...moves(disk - 1, order(pegs, second))];
  };
}

export const BUGS = {
  'the first call has its pegs swapped': recursion('ftv', 'vtf'),
  'the second call has its pegs swapped': recursion('fvt', 'vft'),
  'neither call changes its pegs': recursion('ftv', 'ftv'),
  'the base case prints nothing': recursion('fvt', 'vtf', 2),
  'the goal is wrong': (disks) => textbook(disks, 'A', 'B', 'C'),
  'the pegs are printed the wrong way round': (disks) =>
    textbook(disks).map(({ disk, from, to }) => ({ disk, from: to, to: from })),
  'the size is ignored': (disks) => textbook(disks + 1),
};

/** The grade of some moves, by the tests' own rules. A wording with no disk cannot name a wrong one. */
export function truthOf(moves, wording, disks) {
  const written = wording.includes('$D') ? moves : moves.map(({ from, to }) => ({ from, to }));
  const { index, position } = firstBadMove('A'.repeat(disks), written);
  if (index !== null) return { verdict: 'illegal', fault: { index }, position };
  return { verdict: position === 'C'.repeat(disks) ? 'optimal' : 'unfinished', position };
}

/** Each wording without a bug and with each, as [name, body, grade, options]. */
export const TWINS = WORDINGS.flatMap((wording) =>
  Object.entries({ 'there is no bug': textbook, ...BUGS }).map(([bug, run]) => [
    `${JSON.stringify(wording)}, where ${bug}`,
    `How many disks? ${print({ wording }, run(4)).join('\n')}\nTotal moves: 15\n`,
    truthOf(run(4), wording, 4),
    { disks: 4 },
  ]),
);
