import { Verifier } from '../../src/grading/reader/verifier.js';
import { toProblem } from '../../src/protocol/problems.js';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { solveNow } from '../../src/solver/solution.js';
import { finish } from '../../src/solver/steps.js';

/** The grade, or the problem's body. The puzzle has two disks unless the options say otherwise. */
export function verify(body, options = {}, pieceSizes = [Infinity]) {
  const bytes = Buffer.from(body);
  const { disks = 2, from, to, pegs, rules } = options;
  try {
    const verifier = new Verifier(
      solveNow(resolvePuzzle({ disks, from, to, pegs, rules })),
      options,
    );
    for (let start = 0, turn = 0; start < bytes.length; turn++) {
      verifier.write(bytes.subarray(start, (start += pieceSizes[turn % pieceSizes.length])));
    }
    return finish(verifier.end());
  } catch (error) {
    return toProblem(error).body;
  }
}
