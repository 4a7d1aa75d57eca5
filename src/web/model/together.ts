// Starts a run that everyone with its link sees at the same time.
import type { Player } from '../../playback/player.js';

/** A `Date` header drops its milliseconds, so it shows only a clock that is further out than this. */
const CLOCK_TOLERANCE_MS = 1500;
const CLOCK_TIMEOUT_MS = 5000;

/**
 * A finished run starts again. The player's rate must not be `max`.
 * @param delaySeconds With 0, a run that is playing goes on without a break.
 */
export async function startRun(player: Player, delaySeconds: number): Promise<void> {
  if (delaySeconds > 0) player.pause();
  await compareClocks(player);
  if (player.remaining === 0n) player.restart();
  const timetable = player.timetableFromHere();
  if (timetable) player.join({ ...timetable, startAt: timetable.startAt + delaySeconds * 1000 });
}

/** A run goes by the service's clock. With no answer, this device's clock stands in for it. */
export async function compareClocks(player: Player): Promise<void> {
  const signal = AbortSignal.timeout(CLOCK_TIMEOUT_MS);
  const reply = await fetch('.', { method: 'HEAD', cache: 'no-store', signal }).catch(() => null);
  const lead = Date.parse(reply?.headers.get('date') ?? '') + 500 - Date.now();
  player.clockLeadMs = Math.abs(lead) > CLOCK_TOLERANCE_MS ? lead : 0;
}
