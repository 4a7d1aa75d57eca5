import { render } from 'preact';
import { HanoiClient } from '../client/index.js';
import { App } from './components/app.js';
import { releasePointerFocus } from './focus.js';
import { throttle } from '../playback/timing.js';
import { formatView } from './model/view.js';
import { Visualizer } from './model/visualizer.js';
import { handleShortcut } from './shortcuts.js';

/** Safari throws when the history is written more than 100 times in 30 seconds. */
const URL_INTERVAL_MS = 400;

const client = new HanoiClient(new URL('.', location.href));
const visualizer = new Visualizer(client, location.search, onChange);
let isFrameRequested = false;

const saveView = throttle(URL_INTERVAL_MS, () => {
  const search = formatView(visualizer.player.view);
  if (search !== location.search) history.replaceState(null, '', search);
});

/** However many moves arrive, the page is drawn once a frame. */
function onChange(): void {
  saveView();
  if (isFrameRequested) return;
  isFrameRequested = true;
  requestAnimationFrame(draw);
}

function draw(): void {
  isFrameRequested = false;
  render(<App visualizer={visualizer} />, document.body);
}

visualizer.onLeave = (view): void => {
  // The address may lag behind the view, and Back must find it exact.
  history.replaceState(null, '', formatView(view));
  history.pushState(null, '');
};
addEventListener('popstate', () => visualizer.load(location.search));
addEventListener('keydown', (event) => handleShortcut(visualizer, event));
releasePointerFocus();
draw();
