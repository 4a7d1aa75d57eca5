// The algorithm's working state, as text.
import type { Player } from '../../playback/player.js';
import { span, workingStateOf, type Step } from '../../playback/working-state.js';
import { formatCount } from '../../puzzle/wording.js';
import type { Screen } from './terminal.js';
import { cut, wrap } from './text.js';

const MIN_ROWS = 3;
const MIN_STEPS = 3;

/** Returns lines that fit the given size, or none if it is too small. */
export function drawWhy(player: Player, { columns, rows }: Omit<Screen, 'hasColor'>): string[] {
  const { explained } = player;
  if (!explained || rows < MIN_ROWS) return [];
  const { move, explanation } = explained;
  const label = move.number > player.boardOffset ? 'Next' : 'Just made';
  const heading = `${label}: disk ${move.disk}, ${move.from}→${move.to} (move ${formatCount(move.number)})`;

  const { method, steps: all, current } = workingStateOf(explanation);
  // The steps are listed so that the last one makes the move.
  const steps =
    explanation.algorithm === 'closed-form'
      ? pointAtDigit(explanation.counter, explanation.disk, columns - 2)
      : all.slice(current).reverse().map(formatStep);
  const prose = wrap(method, columns);
  const head = prose.length + MIN_STEPS < rows ? [heading, ...prose] : [heading];
  const room = rows - head.length;
  const shown =
    steps.length > room
      ? [`… ${formatCount(steps.length - room + 1)} more`, ...steps.slice(1 - room)]
      : steps;
  const marked = shown.map((step, index) => `${index === shown.length - 1 ? '>' : ' '} ${step}`);
  return [...head, ...marked].map((line) => cut(line, columns));
}

function formatStep({ smallest, largest, route, note }: Step): string {
  const noun = smallest === largest ? 'disk' : 'disks';
  return `${noun} ${span(smallest, largest)} ${route.replaceAll(' → ', '→')}: ${note}`;
}

/**
 * Marks the counter's digit for this disk. A counter that is too long for the line is cut to the
 * digits around that one.
 */
function pointAtDigit(counter: string, disk: number, columns: number): string[] {
  const label = ` disk ${disk}`;
  const digit = counter.length - disk;
  const skipped = Math.max(0, digit + 1 + label.length - columns);
  const digits = skipped > 0 ? `…${counter.slice(skipped + 1)}` : counter;
  return [digits, `${' '.repeat(Math.max(0, digit - skipped))}^${label}`];
}
