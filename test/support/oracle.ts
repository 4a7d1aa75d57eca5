// The rules and a breadth-first search, written apart from src so that they can judge it.
import fc from 'fast-check';

const PEGS = ['A', 'B', 'C'];

const pegsOf = ({ pegs = 3 }) => 'ABCDEFGH'.slice(0, pegs).split('');

export function isAllowed({ from, to }, { rules, pegs }) {
  const row = pegsOf({ pegs }).join('');
  if (rules === 'adjacent') return row.includes(from + to) || row.includes(to + from);
  if (rules === 'cyclic') return `${row}A`.includes(from + to);
  return rules === undefined || rules === 'classic' || rules.includes(from + to);
}

/** Every set of moves on three pegs in which each peg can reach every other. */
export const RULE_SETS = Array.from({ length: 64 }, (_, bits) =>
  ['AB', 'AC', 'BA', 'BC', 'CA', 'CB'].filter((_, index) => bits & (1 << index)).join(),
).filter((rules) => PEGS.every((goal) => distancesTo(goal, { rules }).size === 3));

export function allPositions(disks, variant = {}) {
  return disks === 0
    ? ['']
    : allPositions(disks - 1, variant).flatMap((rest) => pegsOf(variant).map((peg) => rest + peg));
}

export function legalMoves(position, variant = {}) {
  const pegs = pegsOf(variant);
  return pegs
    .flatMap((from) => {
      const index = position.lastIndexOf(from);
      return pegs
        .filter((to) => position.lastIndexOf(to) < index)
        .map((to) => ({ disk: position.length - index, from, to }));
    })
    .filter((move) => isAllowed(move, variant));
}

/** Throws when the move is illegal. */
export function play(position, { disk, from, to }) {
  const index = position.length - disk;
  if (position.lastIndexOf(from) !== index || position.lastIndexOf(to) >= index) {
    throw new Error(`${disk}${from}${to} is illegal in ${position}`);
  }
  return position.slice(0, index) + to + position.slice(index + 1);
}

/** Throws when a move is illegal, or the variant has no such move. */
export function playAll(position, moves, variant) {
  const odd = moves.find((move) => !isAllowed(move, variant) || !pegsOf(variant).includes(move.to));
  if (odd) throw new Error(`${terse([odd])} is forbidden`);
  return moves.reduce(play, position);
}

/** The index of the first illegal move, or null; and the position before it. A disk may be left out. */
export function firstBadMove(start, moves) {
  let position = start;
  for (const [index, { disk, from, to }] of moves.entries()) {
    const move = legalMoves(position).find((each) => each.from === from && each.to === to);
    if (!move || (disk ?? move.disk) !== move.disk) return { index, position };
    position = play(position, move);
  }
  return { index: null, position };
}

/** It searches backwards from the goal, so it takes each allowed move the other way. */
export function distancesTo(goal, variant = {}) {
  const distances = new Map([[goal, 0]]);
  for (const [position, distance] of distances) {
    for (const move of legalMoves(position, { pegs: variant.pegs })) {
      if (!isAllowed({ from: move.to, to: move.from }, variant)) continue;
      const next = play(position, move);
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

export function textbook(disks, from = 'A', to = 'C', spare = 'B') {
  if (disks === 0) return [];
  return [
    ...textbook(disks - 1, from, spare, to),
    { disk: disks, from, to },
    ...textbook(disks - 1, spare, to, from),
  ];
}

export function terse(moves) {
  return moves.map(({ disk, from, to }) => `${disk}${from}${to}`).join(' ');
}

export function anyPosition(disks, variant = {}) {
  const peg = fc.constantFrom(...pegsOf(variant));
  const scattered = fc
    .array(peg, { minLength: disks, maxLength: disks })
    .map((pegs) => pegs.join(''));
  return fc.oneof(
    scattered,
    scattered,
    peg.map((letter) => letter.repeat(disks)),
  );
}

export function anyPuzzle(sizes) {
  return sizes.chain((disks) =>
    fc.record({ disks: fc.constant(disks), from: anyPosition(disks), to: anyPosition(disks) }),
  );
}

export function anyRestrictedPuzzle(sizes) {
  return fc
    .tuple(anyPuzzle(sizes), fc.constantFrom(...RULE_SETS))
    .map(([puzzle, rules]) => ({ ...puzzle, rules }));
}

/** On four to eight pegs, with a tower as its goal. */
export function anyWiderPuzzle(sizes, { isScattered = false } = {}) {
  return fc.tuple(sizes, fc.integer({ min: 4, max: 8 })).chain(([disks, pegs]) => {
    const tower = fc.constantFrom(...pegsOf({ pegs }).map((peg) => peg.repeat(disks)));
    const from = isScattered ? anyPosition(disks, { pegs }) : tower;
    return fc.record({ from, to: tower }).map((ends) => ({ disks, ...ends, pegs }));
  });
}

/** On four to eight pegs: rules by name, or a one-way ring in any order with any further moves. */
export function anyWiderVariant() {
  return fc.integer({ min: 4, max: 8 }).chain((pegs) => {
    const names = pegsOf({ pegs });
    const moves = names.flatMap((from) => names.filter((to) => to !== from).map((to) => from + to));
    const ring = fc
      .shuffledSubarray(names, { minLength: pegs })
      .map((order) => order.map((from, index) => from + order[(index + 1) % pegs]));
    const list = fc
      .tuple(ring, fc.subarray(moves, { maxLength: 8 }))
      .map((parts) => parts.flat().join());
    const rules = fc.oneof(list, list, fc.constantFrom('classic', 'adjacent', 'cyclic'));
    return fc.record({ pegs: fc.constant(pegs), rules });
  });
}

/** Offsets up to `total`: anywhere, and just short of a power of two, where carries and blocks end. */
export function anyOffset(total) {
  const nearEdge = fc
    .tuple(fc.nat(total.toString(2).length), fc.bigInt(0n, 40n))
    .map(([power, short]) => (1n << BigInt(power)) - short);
  return fc
    .oneof(fc.bigInt(0n, total), nearEdge)
    .map((offset) => (offset < 0n ? 0n : offset))
    .map((offset) => (offset > total ? total : offset));
}
