import type { ComponentChildren, VNode } from 'preact';
import { towerPeg } from '../../puzzle/position.js';
import { MAX_PEGS, MIN_PEGS, RULE_NAMES, rulesOf } from '../../puzzle/rules.js';
import type { AlgorithmName } from '../../solver/explanation.js';
import { familyOf } from '../../solver/families.js';
import { END_LABELS, type End } from '../model/editing.js';
import { MAX_VISUALIZER_DISKS } from '../../protocol/limits.js';
import { setDisks, setEnd, setPegs, setRules, shuffle } from '../model/setup.js';
import type { Visualizer } from '../model/visualizer.js';
import { DraftInput } from './draft-input.js';

const ALGORITHM_LABELS: Record<AlgorithmName, string> = {
  'closed-form': 'Closed form',
  recursive: 'Recursive',
  iterative: 'Iterative',
  propagation: 'Propagation',
  'frame-stewart': 'Frame–Stewart',
  search: 'Search',
};

const PEG_COUNTS = Array.from({ length: MAX_PEGS - MIN_PEGS + 1 }, (_, index) => MIN_PEGS + index);

export function SetupForm({ visualizer }: { visualizer: Visualizer }): VNode {
  const { puzzle, algorithm } = visualizer.player;
  const rules = rulesOf(puzzle);
  const algorithms = familyOf(puzzle).algorithms(puzzle);
  return (
    <section class="card setup" aria-label="Puzzle" style={{ '--pegs': rules.pegs.length }}>
      <label class="field disks">
        <span class="caption">Disks</span>
        <DraftInput
          type="number"
          min={1}
          max={MAX_VISUALIZER_DISKS}
          value={String(puzzle.disks)}
          onCommit={(text) => setDisks(visualizer, text)}
        />
      </label>
      <Choice
        name="Pegs"
        value={String(rules.pegs.length)}
        onChoose={(pegs) => setPegs(visualizer, Number(pegs))}
      >
        {PEG_COUNTS.map((pegs) => (
          <option>{pegs}</option>
        ))}
      </Choice>
      <Choice name="Rules" value={rules.name} onChoose={(name) => setRules(visualizer, name)}>
        {RULE_NAMES.map((name) => (
          <option value={name}>{name.charAt(0).toUpperCase() + name.slice(1)}</option>
        ))}
        {!RULE_NAMES.includes(rules.name) && (
          <option value={rules.name}>
            {rules.moves.length} moves: {rules.moves.join(' ')}
          </option>
        )}
      </Choice>
      <Choice
        name="Algorithm"
        value={algorithm}
        whyFixed={algorithms.length === 1 ? 'This puzzle has one algorithm.' : undefined}
        onChoose={(name) => visualizer.setAlgorithm(name as AlgorithmName)}
      >
        {algorithms.map((name) => (
          <option key={name} value={name}>
            {ALGORITHM_LABELS[name]}
          </option>
        ))}
      </Choice>
      <EndPicker visualizer={visualizer} end="from" />
      <EndPicker visualizer={visualizer} end="to" />
    </section>
  );
}

interface ChoiceProps {
  name: string;
  value: string;
  /** If this is set, the menu is disabled, and this text is its tooltip. */
  whyFixed?: string;
  onChoose: (value: string) => void;
  children: ComponentChildren;
}

function Choice({ name, value, whyFixed, onChoose, children }: ChoiceProps): VNode {
  const id = name.toLowerCase();
  return (
    <div class={`field ${id}`}>
      <label class="caption" for={id}>
        {name}
      </label>
      <select
        id={id}
        value={value}
        title={whyFixed}
        disabled={whyFixed !== undefined}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        {children}
      </select>
    </div>
  );
}

function EndPicker({ visualizer, end }: { visualizer: Visualizer; end: End }): VNode {
  const name = END_LABELS[end];
  const refused = visualizer.notices.refused?.[end];
  const position = visualizer.puzzle[end];
  return (
    <div class={`field end ${end}`} role="group" aria-label={name}>
      <span class="caption">{name}</span>
      <div class="row">
        <div class="segments">
          {rulesOf(visualizer.puzzle).pegs.map((peg) => (
            <button
              key={peg}
              aria-label={`${name} on ${peg}`}
              aria-pressed={towerPeg(position) === peg}
              onClick={() => setEnd(visualizer, end, peg)}
            >
              {peg}
            </button>
          ))}
          {end === 'from' && <button onClick={() => void shuffle(visualizer)}>Random</button>}
        </div>
        <DraftInput
          class="position"
          aria-label={`${name} position`}
          title="One peg letter per disk, largest first, such as AABC"
          autocapitalize="characters"
          aria-invalid={refused !== undefined}
          value={refused ?? position}
          onCommit={(text) => setEnd(visualizer, end, text)}
        />
      </div>
    </div>
  );
}
