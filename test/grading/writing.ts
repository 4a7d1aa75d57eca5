import { textbook } from '../support/oracle.js';

export const RIGHT = textbook(3);
export const TO_B = textbook(3, 'A', 'B', 'C');

/** A line for each move. In the wording, $D is the disk, $F and $T are the pegs, and $N counts. */
export function write(wording, moves = RIGHT, names = 'ABC') {
  return moves
    .map(({ disk, from, to }, index) => {
      const [F, T] = [from, to].map((peg) => names['ABC'.indexOf(peg)]);
      const values = { D: disk, F, T, N: index + 1 };
      return `${wording.replace(/\$([DFTN])/g, (_, placeholder) => values[placeholder])}\n`;
    })
    .join('');
}

/** What `draw` makes of the stacks, bottom first, at the start and after each move. */
export function boards(draw, disks = 3) {
  const stacks = [Array.from({ length: disks }, (_, at) => disks - at), [], []];
  const after = ({ from, to }) => {
    stacks['ABC'.indexOf(to)].push(stacks['ABC'.indexOf(from)].pop());
    return draw(stacks);
  };
  return [draw(stacks), ...textbook(disks).map(after)];
}
