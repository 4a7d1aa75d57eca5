import type { VNode } from 'preact';
import type { Mode } from '../model/view.js';
import type { Visualizer } from '../model/visualizer.js';
import { Aside } from './aside.js';
import { Problems } from './problems.js';
import { SetupForm } from './setup.js';
import { Stage } from './stage.js';

const MODES: [Mode, string][] = [
  ['watch', 'Watch'],
  ['play', 'Play it yourself'],
  ['check', 'Check a solution'],
];

export function App({ visualizer }: { visualizer: Visualizer }): VNode {
  if (visualizer.isEmbedded) {
    return (
      <main class="embedded">
        <h1 class="unseen">Tower of Hanoi</h1>
        <Stage visualizer={visualizer} />
        <Problems visualizer={visualizer} />
      </main>
    );
  }
  return (
    <>
      <header class="masthead">
        <h1>Tower of Hanoi</h1>
        <p class="goal-and-rules">
          Bring every disk to its outline. Move one top disk at a time, and never onto a smaller
          one.
        </p>
        <div class="segments" role="group" aria-label="Who plays">
          {MODES.map(([mode, label]) => (
            <button
              aria-pressed={visualizer.mode === mode}
              onClick={() => visualizer.setMode(mode)}
            >
              {label}
            </button>
          ))}
        </div>
        <button
          class="link to-setup"
          onClick={() => document.querySelector('.setup')?.scrollIntoView()}
        >
          Puzzle <span aria-hidden="true">↓</span>
        </button>
        <a href="docs">API</a>
      </header>
      <main>
        <SetupForm visualizer={visualizer} />
        <Problems visualizer={visualizer} />
        <Stage visualizer={visualizer} />
        <Aside visualizer={visualizer} />
      </main>
    </>
  );
}
