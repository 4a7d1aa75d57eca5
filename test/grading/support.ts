import { startGrading } from '../../src/grading/grading.js';
import { toProblem } from '../../src/protocol/problems.js';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { solveNow } from '../../src/solver/solution.js';
import { finish } from '../../src/solver/steps.js';

/** The grade, or the problem's body. The puzzle has two disks unless the options say otherwise. */
export function verify(body, options = {}, pieceSizes = [Infinity]) {
  const bytes = Buffer.from(body);
  const { disks = 2, from, to, pegs, rules } = options;
  try {
    const grading = startGrading(
      solveNow(resolvePuzzle({ disks, from, to, pegs, rules })),
      options,
    );
    for (let start = 0, turn = 0; start < bytes.length; turn++) {
      grading.write(bytes.subarray(start, (start += pieceSizes[turn % pieceSizes.length])));
    }
    const outcome = finish(grading.end());
    return outcome.grade ?? toProblem(outcome.error).body;
  } catch (error) {
    if (!error.wording) throw error;
    return toProblem(error).body;
  }
}
