import { render } from 'preact';
import { HanoiClient } from '../client/index.js';
import { App } from './components/app.js';
import { acceptDroppedFiles, acceptPastedText } from './files.js';
import { applyFieldsOnTouch, releasePointerFocus } from './focus.js';
import { followHistory, fromLink, openEntry } from './history.js';
import { parseView } from './model/view.js';
import { Visualizer } from './model/visualizer.js';
import { handleShortcut } from './shortcuts.js';
import { storeClass, storedClass } from './storage.js';

let isFrameRequested = false;
const client = new HanoiClient(new URL('.', location.href));
// An embedded board uses neither the history nor the storage, which belong to the site around it.
const { isEmbedded } = parseView(location.search);
const visualizer = isEmbedded
  ? new Visualizer(client, fromLink(), onChange)
  : new Visualizer(client, openEntry(), onChange, storedClass());
const updateAddress = isEmbedded ? undefined : followHistory(visualizer);

/** However many moves arrive, the page is drawn once a frame. */
function onChange(): void {
  if (isFrameRequested) return;
  isFrameRequested = true;
  requestAnimationFrame(() => {
    isFrameRequested = false;
    updateAddress?.();
    draw();
  });
}

function draw(): void {
  render(<App visualizer={visualizer} />, document.body);
}

addEventListener('keydown', (event) => handleShortcut(visualizer, event));
if (isEmbedded) addEventListener('hashchange', () => visualizer.load(fromLink()));
else acceptDroppedFiles(visualizer);
if (!isEmbedded) visualizer.roster.store = storeClass;
acceptPastedText(visualizer);
releasePointerFocus();
applyFieldsOnTouch(draw);
document.querySelector('.requirements')?.remove();
draw();
