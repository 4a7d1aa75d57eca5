// Runs the Code view's listings in Python.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { solve } from '../../../src/index.js';
import { shortestPlan } from '../../../src/solver/classic/plan.js';
import { LISTINGS } from '../../../src/web/model/code/listings.js';
import { stopsAt } from '../../../src/web/model/code/stops.js';
import { run } from '../../support/process.js';

/** Records each move, and each line of the listing just before it runs. */
const TRACER = `
import json, sys
listing, call = sys.argv[1:]
def move(disk, old, new): moves.append({"disk": disk, "from": old, "to": new})
def trace(frame, event, _):
    if frame.f_code.co_name != "hanoi": return None
    values = {name: repr(value) for name, value in frame.f_locals.items()}
    if event in ("call", "line"): lines.append({"line": frame.f_lineno, "variables": values})
    return trace
exec(listing)
sys.settrace(trace)
moves, lines = [], []
eval(call)
print(json.dumps({"moves": moves, "lines": lines}))`;

async function trace(algorithm, disks) {
  const pegs = Array.from({ length: disks }, (_, at) => `${at + 1}: 'A'`).join();
  const call =
    algorithm === 'propagation' ? `hanoi({${pegs}}, 'C')` : `hanoi(${disks}, 'A', 'C', 'B')`;
  return JSON.parse(await run(['python3', '-c', TRACER, LISTINGS[algorithm], call]));
}

function stopsOf(algorithm, disks) {
  const plan = shortestPlan('A'.repeat(disks), 'C'.repeat(disks));
  const stops = Array.from({ length: 2 ** disks }, (_, at) => stopsAt(algorithm, plan, BigInt(at)));
  return stops.flat().filter(({ line, note }) => line !== undefined && note !== 'returned');
}

describe.each(Object.keys(LISTINGS))('the %s listing', (algorithm) => {
  it.each([1, 2, 5, 6])("makes the solver's moves for %i disks", async (disks) => {
    const { moves } = await trace(algorithm, disks);
    expect(moves).toEqual([...solve({ disks, algorithm }).moves()]);
  });

  it('stops at the lines that Python runs, with the same values', async () => {
    const stops = stopsOf(algorithm, 4).map(({ line, variables }) => ({ line, variables }));
    const shownLines = new Set(stops.map(({ line }) => line));
    const { lines } = await trace(algorithm, 4);
    const stepsByLine = ['recursive', 'iterative'].includes(algorithm);
    expect(lines.filter(({ line }) => stepsByLine || shownLines.has(line))).toMatchObject(stops);
  });

  it('is in the docs', () => {
    expect(readFileSync('docs/algorithms.md', 'utf8')).toContain(
      `python\n${LISTINGS[algorithm]}\n`,
    );
  });
});
