// What the cases for the two-disk puzzle share.
export const ZERO = { firstPeg: 0 };
export const ONE = { firstPeg: 1 };
export const ANSWER = { firstPeg: 0, extract: true };

export const MOVES = [
  { disk: 1, from: 'A', to: 'B' },
  { disk: 2, from: 'A', to: 'C' },
  { disk: 1, from: 'B', to: 'C' },
];
export const JSON_LIST = JSON.stringify(MOVES);
export const LIST = 'moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]';
export const each = (write, glue = '\n') =>
  MOVES.map(({ disk, from, to }, index) => write(disk, from, to, index + 1)).join(glue);
