import { render } from 'preact';
import { HanoiClient } from '../client/index.js';
import { App } from './components/app.js';
import { acceptDroppedFiles, acceptPastedText } from './files.js';
import { releasePointerFocus } from './focus.js';
import { openEntry, followHistory } from './history.js';
import { Visualizer } from './model/visualizer.js';
import { handleShortcut } from './shortcuts.js';

let isFrameRequested = false;
const client = new HanoiClient(new URL('.', location.href));
const visualizer = new Visualizer(client, openEntry(), onChange);
const updateAddress = followHistory(visualizer);

/** However many moves arrive, the page is drawn once a frame. */
function onChange(): void {
  if (isFrameRequested) return;
  isFrameRequested = true;
  requestAnimationFrame(() => {
    isFrameRequested = false;
    updateAddress();
    draw();
  });
}

function draw(): void {
  render(<App visualizer={visualizer} />, document.body);
}

addEventListener('keydown', (event) => handleShortcut(visualizer, event));
acceptDroppedFiles(visualizer);
acceptPastedText(visualizer);
releasePointerFocus();
draw();
