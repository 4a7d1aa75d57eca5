// Keeps the page's state in the browser's history. The URL holds what fits in a link. The rest,
// such as a game or a long list, is in sessionStorage under the history entry's key.
import { throttle } from '../playback/throttle.js';
import type { Saved, Visualizer } from './model/visualizer.js';
import { newKey, storedEntry, storeEntry } from './storage.js';

/** Safari throws when the history is written more than 100 times in 30 seconds. */
const URL_INTERVAL_MS = 400;

let key = '';

/** The saved state of the current history entry, or else the state in its URL. */
export function openEntry(): Saved {
  key = typeof history.state === 'string' ? history.state : newKey();
  history.replaceState(key, '');
  return storedEntry(key) ?? fromLink();
}

/** Makes reload, Back and Forward work. Returns the function that keeps the address up to date. */
export function followHistory(visualizer: Visualizer): () => void {
  // The URL must not change during a reload, or the entry would lose its key and its saved state.
  let isUnloading = false;
  addEventListener('beforeunload', () => (isUnloading = true));
  for (const type of ['pageshow', 'pointerdown', 'keydown']) {
    addEventListener(type, () => (isUnloading = false));
  }

  function writeAddress(): void {
    if (isUnloading) return;
    const { address } = visualizer.saved;
    if (address !== fromLink().address) history.replaceState(key, '', address);
  }

  visualizer.onLeave = (): void => {
    writeAddress();
    storeEntry(key, visualizer.saved);
    key = newKey();
    history.pushState(key, '');
  };
  // The takeover's entry shares the key of the previous one, so that neither holds a stale copy of
  // the game.
  visualizer.onTakeover = (): void => history.pushState(key, '');
  addEventListener('popstate', () => {
    if (history.state === key) return visualizer.takeBack();
    storeEntry(key, visualizer.saved);
    visualizer.load(openEntry());
  });
  addEventListener('pagehide', () => storeEntry(key, visualizer.saved));
  // A phone may discard a hidden tab with no other event.
  document.addEventListener('visibilitychange', () => storeEntry(key, visualizer.saved));
  return throttle(URL_INTERVAL_MS, writeAddress);
}

export function fromLink(): Saved {
  return { address: location.search + location.hash };
}
