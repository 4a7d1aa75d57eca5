// Makes the run on screen one that a link keeps to.
import { copyText } from './clipboard.js';
import type { Visualizer } from './model/visualizer.js';

const NEEDS_RATE = 'At max, each viewer has a speed of its own. Choose another to watch together.';

/** A `Date` header drops its milliseconds, so it shows only a clock that is further out than this. */
const CLOCK_TOLERANCE_MS = 1500;

export async function watchTogether(visualizer: Visualizer): Promise<void> {
  const { player, notices } = visualizer;
  if (player.remaining === 0n) player.restart();
  if (!player.isInStep) {
    const isWanted = (): boolean => visualizer.player === player && visualizer.mode === 'watch';
    const lead = await notices.ask("the service's clock", serviceClockLead, isWanted);
    if (lead === null) return;
    const timetable = player.timetableFromHere();
    if (!timetable) return notices.tell({ text: NEEDS_RATE });
    player.join({ ...timetable, startAt: timetable.startAt + lead });
  }
  const { href } = new URL(visualizer.saved.address, location.href);
  const link = (await copyText(href)) ? 'this link, which is copied,' : 'this link';
  notices.tell({ text: `Whoever opens ${link} sees the same move as you: ${href}` });
}

/** How far the service's clock, by which a run goes, is ahead of this device's. */
async function serviceClockLead(signal: AbortSignal): Promise<number> {
  const { headers } = await fetch('healthz', { signal, cache: 'no-store' });
  const lead = Date.parse(headers.get('date') ?? '') + 500 - Date.now();
  return Math.abs(lead) > CLOCK_TOLERANCE_MS ? lead : 0;
}
