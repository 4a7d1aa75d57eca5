// The address holds what a link can. The rest of a visit (a game, a long list) is
// kept in the tab's storage, under the key of its entry in the history.
import { throttle } from '../playback/throttle.js';
import { paperOf } from './model/papers.js';
import type { Saved, Visualizer } from './model/visualizer.js';

/** Safari throws when the history is written more than 100 times in 30 seconds. */
const URL_INTERVAL_MS = 400;

/** Twice this many characters fit any browser's storage. */
const MAX_STORED_LENGTH = 1_000_000;
const KEY_PREFIX = 'hanoi:';
const TEXT_PREFIX = 'hanoi-text:';

let key = '';

/** What the current entry held when it was left, or else what its link says. */
export function openEntry(): Saved {
  key = typeof history.state === 'string' ? history.state : newKey();
  history.replaceState(key, '');
  try {
    return restore() ?? fromLink();
  } catch {
    return fromLink();
  }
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
    store(visualizer.saved);
    history.pushState((key = newKey()), '');
  };
  // This entry shares the key of the one before, so that neither holds an older copy of the game.
  visualizer.onTakeover = (): void => history.pushState(key, '');
  addEventListener('popstate', () => {
    if (history.state === key) return visualizer.takeBack();
    store(visualizer.saved);
    visualizer.load(openEntry());
  });
  addEventListener('pagehide', () => store(visualizer.saved));
  // A phone may discard a hidden tab with no other event.
  document.addEventListener('visibilitychange', () => store(visualizer.saved));
  return throttle(URL_INTERVAL_MS, writeAddress);
}

/** A list's text is kept apart, once for all the entries that have it. */
interface Entry extends Saved {
  readonly textKey?: string;
}

function store({ submission, ...saved }: Saved): void {
  try {
    const textKey = submission?.text ? storeText(submission.text) : undefined;
    const entry: Entry = { ...saved, submission: { ...submission, text: '' }, textKey };
    sessionStorage.setItem(key, JSON.stringify(entry));
  } catch {
    // A browser may offer no storage. The link still holds the solver's place.
  }
}

function storeText(text: string): string | undefined {
  if (text.length > MAX_STORED_LENGTH) return undefined;
  const stored = Object.entries<string>(sessionStorage).filter(([name]) =>
    name.startsWith(TEXT_PREFIX),
  );
  const [sameKey] = stored.find(([, each]) => each === text) ?? [];
  if (sameKey) return sameKey;

  // When the storage is nearly full, earlier lists give way. Games are small, and stay.
  const used = stored.reduce((sum, [, each]) => sum + each.length, 0);
  if (used > MAX_STORED_LENGTH) for (const [name] of stored) sessionStorage.removeItem(name);
  const textKey = newKey(TEXT_PREFIX);
  sessionStorage.setItem(textKey, text);
  return textKey;
}

function restore(): Saved | null {
  const entry = JSON.parse(sessionStorage.getItem(key) ?? 'null') as Entry | null;
  if (!entry) return null;
  const text = sessionStorage.getItem(entry.textKey ?? '');
  // Without its text, a file's name would pass for that of an empty file.
  const submission = { ...entry.submission, ...(text ? { text } : paperOf('')) };
  return { ...fromLink(), ...entry, submission };
}

export function fromLink(): Saved {
  return { address: location.search + location.hash };
}

function newKey(prefix = KEY_PREFIX): string {
  return prefix + Math.random().toString(36).slice(2);
}
