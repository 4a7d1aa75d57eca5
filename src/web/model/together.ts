// Starts a run that everyone with its link sees at the same time.
import type { Player } from '../../playback/player.js';

/** The `Date` header has whole seconds, so a smaller difference between the clocks is ignored. */
const CLOCK_TOLERANCE_MS = 1500;
const CLOCK_TIMEOUT_MS = 5000;
/** A start that is further off than this is shown as a date. */
const MAX_COUNTDOWN_MS = 24 * 3_600_000;

/**
 * Starts a shared run from the current move, or from the beginning if the puzzle is finished. The
 * rate must not be `max`.
 * @param delaySeconds With 0, playback continues without a break.
 */
export async function startRun(player: Player, delaySeconds: number): Promise<void> {
  if (delaySeconds > 0) player.pause();
  await compareClocks(player);
  if (player.remaining === 0n) player.restart();
  const timetable = player.timetableFromHere();
  if (timetable) player.join({ ...timetable, startAt: timetable.startAt + delaySeconds * 1000 });
}

/**
 * Measures how far the service's clock is ahead of this device's. If it does not answer, the clocks
 * are taken to agree.
 */
export async function compareClocks(player: Player): Promise<void> {
  const signal = AbortSignal.timeout(CLOCK_TIMEOUT_MS);
  const reply = await fetch('.', { method: 'HEAD', cache: 'no-store', signal }).catch(() => null);
  const lead = Date.parse(reply?.headers.get('date') ?? '') + 500 - Date.now();
  player.clockLeadMs = Math.abs(lead) > CLOCK_TOLERANCE_MS ? lead : 0;
}

export function isCountingDown({ isAwaitingStart, msUntilStart }: Player): boolean {
  return isAwaitingStart && msUntilStart < MAX_COUNTDOWN_MS;
}
