// The rules and a breadth-first search, written apart from src so that they can judge it.
import fc from 'fast-check';

const PEGS = ['A', 'B', 'C'];

export function allPositions(disks) {
  return disks === 0
    ? ['']
    : allPositions(disks - 1).flatMap((rest) => PEGS.map((peg) => rest + peg));
}

export function legalMoves(position) {
  return PEGS.flatMap((from) => {
    const index = position.lastIndexOf(from);
    return PEGS.filter((to) => position.lastIndexOf(to) < index).map((to) => ({
      disk: position.length - index,
      from,
      to,
    }));
  });
}

/** Throws when the move is illegal. */
export function play(position, { disk, from, to }) {
  const index = position.length - disk;
  if (position.lastIndexOf(from) !== index || position.lastIndexOf(to) >= index) {
    throw new Error(`${disk}${from}${to} is illegal in ${position}`);
  }
  return position.slice(0, index) + to + position.slice(index + 1);
}

export function distancesTo(goal) {
  const distances = new Map([[goal, 0]]);
  for (const [position, distance] of distances) {
    for (const move of legalMoves(position)) {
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

export function anyPosition(disks) {
  const peg = fc.constantFrom(...PEGS);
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

/** Offsets up to `total`: anywhere, and just short of a power of two, where carries and blocks end. */
export function anyOffset(total) {
  const nearEdge = fc
    .tuple(fc.nat(total.toString(2).length), fc.bigInt(0n, 40n))
    .map(([power, short]) => (1n << BigInt(power)) - short);
  return fc
    .oneof(fc.bigInt(0n, total), nearEdge)
    .map((offset) => (offset < 0n ? 0n : offset > total ? total : offset));
}
