// The obvious search from both ends, on four pegs: one position at a time, in a hash set for each end.

/** Two bits for each disk, with the smallest disk lowest. */
function numberOf(position: string): number {
  return position.split('').reduce((number, peg) => number * 4 + 'ABCD'.indexOf(peg), 0);
}

function neighboursOf(position: number, disks: number): number[] {
  const tops = [Infinity, Infinity, Infinity, Infinity];
  for (let disk = 0, rest = position, value = 1; disk < disks; disk++, value *= 4) {
    const peg = rest % 4;
    if (tops[peg] === Infinity) tops[peg] = value;
    rest = (rest - peg) / 4;
  }
  const neighbours = [];
  for (let from = 0; from < 4; from++) {
    const top = tops[from] as number;
    for (let to = 0; to < 4; to++) {
      if (top < (tops[to] as number)) neighbours.push(position + (to - from) * top);
    }
  }
  return neighbours;
}

export function plainDistance(from: string, to: string): number {
  const endAt = (position: string): { seen: Set<number>; frontier: number[] } => ({
    seen: new Set([numberOf(position)]),
    frontier: [numberOf(position)],
  });
  let [near, far] = [endAt(from), endAt(to)];
  for (let distance = 1; ; distance++) {
    if (near.frontier.length > far.frontier.length) [near, far] = [far, near];
    const next = [];
    for (const position of near.frontier) {
      for (const neighbour of neighboursOf(position, from.length)) {
        if (near.seen.has(neighbour)) continue;
        if (far.seen.has(neighbour)) return distance;
        near.seen.add(neighbour);
        next.push(neighbour);
      }
    }
    near.frontier = next;
  }
}
