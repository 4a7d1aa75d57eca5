import type { VNode } from 'preact';
import type { AlgorithmName } from '../../client/index.js';
import { PEGS } from '../../puzzle/peg.js';
import { towerPeg } from '../../puzzle/position.js';
import { ALGORITHM_NAMES } from '../../solver/explanation.js';
import { canSolve, END_LABELS, MAX_DRAWN_DISKS, type End } from '../model/input.js';
import type { Visualizer } from '../model/visualizer.js';
import { DraftInput } from './draft-input.js';

const ALGORITHM_LABELS: Record<AlgorithmName, string> = {
  'closed-form': 'Closed form',
  recursive: 'Recursive',
  iterative: 'Iterative',
  propagation: 'Propagation',
};

export function Setup({ visualizer }: { visualizer: Visualizer }): VNode {
  const { puzzle, algorithm } = visualizer.player;
  return (
    <section class="card setup" aria-label="Puzzle">
      <label class="field disks">
        <span class="caption">Disks</span>
        <DraftInput
          type="number"
          min={1}
          max={MAX_DRAWN_DISKS}
          value={String(puzzle.disks)}
          onCommit={(text) => visualizer.setDisks(text)}
        />
      </label>
      <div class="field algorithm">
        <label class="caption" for="algorithm">
          Algorithm
        </label>
        <select
          id="algorithm"
          value={algorithm}
          onChange={({ currentTarget }) =>
            visualizer.setAlgorithm(currentTarget.value as AlgorithmName)
          }
        >
          {ALGORITHM_NAMES.map((name) => (
            <option key={name} value={name} disabled={!canSolve(name, puzzle)}>
              {ALGORITHM_LABELS[name]}
            </option>
          ))}
        </select>
      </div>
      <EndPicker visualizer={visualizer} end="from" />
      <EndPicker visualizer={visualizer} end="to" />
    </section>
  );
}

function EndPicker({ visualizer, end }: { visualizer: Visualizer; end: End }): VNode {
  const name = END_LABELS[end];
  const refused = visualizer.refused[end];
  const position = visualizer.player.puzzle[end];
  return (
    <div class="field end" role="group" aria-label={name}>
      <span class="caption">{name}</span>
      <div class="row">
        <div class="segments">
          {PEGS.map((peg) => (
            <button
              key={peg}
              aria-label={`${name} on ${peg}`}
              aria-pressed={towerPeg(position) === peg}
              onClick={() => visualizer.setEnd(end, peg)}
            >
              {peg}
            </button>
          ))}
          {end === 'from' && <button onClick={() => void visualizer.shuffle()}>Random</button>}
        </div>
        <DraftInput
          class="position"
          aria-label={`${name} position`}
          title="One peg letter per disk, largest first, such as AABC"
          autocapitalize="characters"
          aria-invalid={refused !== undefined}
          value={refused ?? position}
          onCommit={(text) => visualizer.setEnd(end, text)}
        />
      </div>
    </div>
  );
}
