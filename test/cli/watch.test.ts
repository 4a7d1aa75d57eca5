import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { control } from '../../src/cli/watch/control.js';
import { drawFrame } from '../../src/cli/watch/frame.js';
import { nextView } from '../../src/cli/watch/view.js';
import { HanoiClient } from '../../src/client/index.js';
import { Board } from '../../src/puzzle/board.js';
import { anyPuzzle, legalMoves, play } from '../support/oracle.js';
import { freePort, HANOI, launch } from '../support/process.js';
import { startService } from '../support/service.js';

const watch = (flags) => launch([...HANOI, 'watch', ...flags.split(' ')]);

describe('piped', () => {
  test('it prints the text format, from a service of its own', async () => {
    expect(await watch('--from AB --to BA --offset 1').exited).toEqual({
      code: 0,
      stdout: 'Move disk 2 from A to B\nMove disk 1 from C to A\n',
      stderr: '',
    });
  });

  test('it draws the same start as /v1/random, at the --url', async () => {
    const { url, http } = await startService();
    const { puzzle } = (await http.get('/v1/random?disks=15&to=B&seed=7')).body;
    const { stdout } = await watch(
      `--url ${url} --disks 15 --random --seed 7 --to B --algorithm propagation`,
    ).exited;
    expect(stdout).toBe((await http.get('/v1/solution').query({ ...puzzle, format: 'text' })).text);
  });

  test('it ends quietly when its reader leaves', async () => {
    const { child, exited } = watch('--disks 64');
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await exited).toMatchObject({ code: 0, stderr: '' });
  });

  test.each([
    ['--to 3', 'Pegs are A, B and C'],
    ['--rate fast', 'rate must be'],
    ['--random --from ABC', 'cannot be used with'],
  ])('%s is one line', async (flags, cause) => {
    const { code, stderr } = await watch(flags).exited;
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
  });

  test('a service that is not there is one line', async () => {
    expect((await watch(`--url http://127.0.0.1:${await freePort()}`).exited).stderr).toMatch(
      /^hanoi: Cannot reach a service at .*\n$/,
    );
  });
});

test.each([
  ['left left left left left', 5n],
  ['right right right left', 12n],
  ['left left left right', 8n],
  ['r left right right left', 1n],
])('from move 10, the keys %s count before any is answered', async (keys, expected) => {
  const { url } = await startService();
  const stream = new HanoiClient(url).stream({ disks: 5, offset: 10, paused: true });
  let view;
  for await (const event of stream) {
    const isFirst = !view;
    view = nextView(view, event, 0);
    if (isFirst) for (const key of keys.split(' ')) view = control(stream, view, key);
    if (view.wanted === undefined) break;
  }
  expect(view.offset).toBe(expected);
});

describe('a frame', () => {
  const viewOf = (puzzle, position, last?) => ({
    puzzle,
    board: new Board(position),
    totalMoves: 7n,
    offset: 1n,
    rate: 2,
    paused: false,
    isConnected: true,
    last,
  });
  const puzzle = { disks: 3, from: 'AAA', to: 'CCC' };
  const last = { move: { disk: 1, from: 'A', to: 'C' }, at: 0 };
  const draw = (columns, rows, now) =>
    `\n${drawFrame(viewOf(puzzle, 'AAC', last), 'recursive', { columns, rows }, now).join('\n')}\n`;

  test('shows the towers and marks the goal', () => {
    expect(draw(80, 24, 1000)).toMatchInlineSnapshot(`
      "
      3 disks to C (recursive)

          ||        ||        ||
          ||        ||        ||
        ==2===      ||        ||
       ===3====     ||       =1==
      ──────────────────────────────
          A         B         C
                              ^^
      1 of 7 moves
      Playing, 2 moves a second · Move disk 1 from A to C
      space pause   → step   ← back   + - speed   r restart   q quit
      "
    `);
  });

  test('carries a disk across', () => {
    expect(draw(80, 24, 200).split('\n')[2]).toBe(`${' '.repeat(13)}=1==`);
  });

  test('lists the pegs when the towers do not fit', () => {
    expect(draw(30, 7, 1000)).toMatchInlineSnapshot(`
      "
      3 disks to C (recursive)
      A    | 3 2
      B    |
      C ^^ | 1
      1 of 7 moves
      Playing, 2 moves a second · M…
      space pause   → step   ← back…
      "
    `);
  });

  test('always fits its screen', () => {
    const screens = fc.record({
      columns: fc.integer({ min: 1, max: 200 }),
      rows: fc.integer({ min: 1, max: 80 }),
      hasColor: fc.boolean(),
    });
    fc.assert(
      fc.property(
        anyPuzzle(fc.constantFrom(1, 5, 12, 64, 1024)),
        screens,
        fc.nat(500),
        (any, screen, now) => {
          const [move] = legalMoves(any.from);
          const lines = drawFrame(
            viewOf(any, play(any.from, move), { move, at: 0 }),
            'recursive',
            screen,
            now,
          );
          expect(lines.length).toBeLessThanOrEqual(screen.rows);
          expect(
            Math.max(...lines.map((line) => stripVTControlCharacters(line).length)),
          ).toBeLessThanOrEqual(screen.columns);
        },
      ),
      { numRuns: 300 },
    );
  });
});
