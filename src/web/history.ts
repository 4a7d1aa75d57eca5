// The address holds the solver's view, for links. The rest of a visit (a game, a pasted list) is
// kept in the tab's storage, under the key of its entry in the history.
import { throttle } from '../playback/timing.js';
import type { Saved, Visualizer } from './model/visualizer.js';

/** Safari throws when the history is written more than 100 times in 30 seconds. */
const URL_INTERVAL_MS = 400;

/** Twice this many characters fit any browser's storage. */
const MAX_STORED_LENGTH = 1_000_000;
const KEY_PREFIX = 'hanoi:';

let key = '';

/** What the current entry held when it was left, or else what its link says. */
export function enter(): Saved {
  key = typeof history.state === 'string' ? history.state : newKey();
  history.replaceState(key, '');
  try {
    return (JSON.parse(sessionStorage.getItem(key) ?? 'null') as Saved | null) ?? fromLink();
  } catch {
    return fromLink();
  }
}

/** Makes reload, Back and Forward work. Returns the function that keeps the address up to date. */
export function followHistory(visualizer: Visualizer): () => void {
  function writeAddress(): void {
    const { search } = visualizer.saved;
    if (search !== location.search) history.replaceState(key, '', search);
  }

  visualizer.onLeave = (): void => {
    writeAddress();
    store(visualizer.saved);
    history.pushState((key = newKey()), '');
  };
  addEventListener('popstate', () => {
    store(visualizer.saved);
    visualizer.load(enter());
  });
  addEventListener('pagehide', () => store(visualizer.saved));
  // A phone may discard a hidden tab with no other event.
  document.addEventListener('visibilitychange', () => store(visualizer.saved));
  return throttle(URL_INTERVAL_MS, writeAddress);
}

function store(saved: Saved): void {
  const isTooLong = (saved.submission?.text.length ?? 0) > MAX_STORED_LENGTH;
  const json = JSON.stringify(isTooLong ? { ...saved, submission: undefined } : saved);
  try {
    // When the storage is nearly full, earlier entries fall back on their links.
    const keys = Object.keys(sessionStorage).filter((each) => each.startsWith(KEY_PREFIX));
    const used = keys.reduce((sum, each) => sum + (sessionStorage.getItem(each)?.length ?? 0), 0);
    if (used > MAX_STORED_LENGTH) for (const each of keys) sessionStorage.removeItem(each);
    sessionStorage.setItem(key, json);
  } catch {
    // A browser may offer no storage. The link still holds the solver's place.
  }
}

function fromLink(): Saved {
  return { search: location.search };
}

function newKey(): string {
  return KEY_PREFIX + Math.random().toString(36).slice(2);
}
