// The obvious service: the BigInt formula per move, recursion into an array, and JSON.stringify.
import Fastify from 'fastify';

interface Move {
  disk: number;
  from: string;
  to: string;
}

type Query = { Querystring: { disks: string; offset?: string; limit?: string } };

function moveNumbered(m: bigint, disks: number): Move {
  const pegs = disks % 2 === 1 ? 'ABC' : 'ACB';
  let disk = 1;
  for (let rest = m; (rest & 1n) === 0n; rest >>= 1n) disk++;
  return {
    disk,
    from: pegs.charAt(Number((m & (m - 1n)) % 3n)),
    to: pegs.charAt(Number(((m | (m - 1n)) + 1n) % 3n)),
  };
}

function solve(disk: number, from: string, to: string, spare: string, moves: Move[]): Move[] {
  if (disk === 0) return moves;
  solve(disk - 1, from, spare, to, moves);
  moves.push({ disk, from, to });
  return solve(disk - 1, spare, to, from, moves);
}

const app = Fastify();

app.get<Query>('/v1/moves', ({ query }) => {
  const [disks, offset, limit] = [
    Number(query.disks),
    BigInt(query.offset ?? 0),
    Number(query.limit),
  ];
  const moves: Move[] = [];
  for (let m = offset + 1n; moves.length < limit; m++) moves.push(moveNumbered(m, disks));
  return { moves };
});

app.get<Query>('/v1/solution', ({ query }) => ({
  moves: solve(Number(query.disks), 'A', 'C', 'B', []),
}));

await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
