// The address holds what a link can. The rest of a visit (a game, a long list) is
// kept in the tab's storage, under the key of its entry in the history.
import { throttle } from '../playback/throttle.js';
import type { Saved, Visualizer } from './model/visualizer.js';
import { newKey, storedEntry, storeEntry } from './storage.js';

/** Safari throws when the history is written more than 100 times in 30 seconds. */
const URL_INTERVAL_MS = 400;

let key = '';

/** What the current entry held when it was left, or else what its link says. */
export function openEntry(): Saved {
  key = typeof history.state === 'string' ? history.state : newKey();
  history.replaceState(key, '');
  return storedEntry(key) ?? fromLink();
}

/** Makes reload, Back and Forward work. Returns the function that keeps the address up to date. */
export function followHistory(visualizer: Visualizer): () => void {
  // An entry whose address changes while it is being reloaded loses its key, and so all that it kept.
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
    history.pushState((key = newKey()), '');
  };
  // This entry shares the key of the one before, so that neither holds an older copy of the game.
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
