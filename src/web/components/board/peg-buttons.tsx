import type { RefObject, TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Peg } from '../../../puzzle/peg.js';
import { toStacks, type Position } from '../../../puzzle/position.js';
import type { Game } from '../../model/game.js';
import type { Geometry, Spot } from '../../model/geometry.js';

/** A press that moves less than this is a tap, not a drag. */
const SLIP_PX = 20;

/** A drop still counts this far outside the board. */
const REACH_PX = 32;

/** A finger grabs a disk from this far away, because it hides a small one. */
const GRIP_PX = 14;

/**
 * A touch that misses the disks is a move only if its slope is below this. A steeper one scrolls
 * the page.
 */
const LEVEL_SLOPE = 1 / 3;

type Pointer = TargetedPointerEvent<HTMLElement>;

interface Press {
  readonly x: number;
  readonly y: number;
  readonly peg: Peg;
  /** Whether it is a touch that did not start on a top disk. */
  readonly mayScroll: boolean;
  isDrag: boolean;
}

interface Props {
  game: Game;
  layout: Geometry;
  scene: RefObject<HTMLElement | null>;
  onDrag: (spot: Spot | null) => void;
}

export function describePeg(position: Position, peg: Peg, pegs: readonly Peg[]): string {
  return `Peg ${peg}: ${toStacks(position, pegs)[peg].join(', ') || 'empty'}`;
}

function distanceFrom(element: Element, { clientX: x, clientY: y }: Pointer): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom);
}

/** Whether the finger meant to scroll the page. */
function isSwipe({ x, y, mayScroll }: Press, { clientX, clientY }: Pointer): boolean {
  return mayScroll && Math.abs(clientY - y) > LEVEL_SLOPE * Math.abs(clientX - x);
}

/**
 * An invisible button over each peg. A click, a tap or a key selects a peg, and a drag moves a disk
 * between two.
 */
export function PegButtons({ game, layout, scene, onDrag }: Props): VNode {
  const press = useRef<Press | null>(null);

  /** Where a disk is when the pointer holds it by its middle. */
  function spotUnder({ clientX, clientY, currentTarget }: Pointer): Spot {
    const { left, bottom, width, height } = (
      scene.current ?? currentTarget
    ).getBoundingClientRect();
    const x = (100 * (clientX - left)) / width;
    const y = (100 * (bottom - clientY)) / height - layout.thickness / 2;
    return { x: Math.min(Math.max(x, 0), 99.9), y: Math.min(Math.max(y, 0), 100) };
  }

  function pegUnder(event: Pointer): Peg | undefined {
    if (distanceFrom(event.currentTarget, event) > REACH_PX) return undefined;
    return layout.pegAt(spotUnder(event).x);
  }

  function start(event: Pointer): void {
    const peg = pegUnder(event);
    if (!peg || !event.isPrimary || event.button !== 0) return;
    const disk = scene.current?.querySelectorAll('.disk')[(game.board.top(peg) ?? 0) - 1];
    const isAtDisk = disk && distanceFrom(disk, event) <= GRIP_PX;
    const mayScroll = event.pointerType !== 'mouse' && !isAtDisk;
    press.current = { x: event.clientX, y: event.clientY, peg, mayScroll, isDrag: false };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function move(event: Pointer): void {
    const pressed = press.current;
    if (!pressed || !event.isPrimary) return;
    if (!pressed.isDrag) {
      if (Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < SLIP_PX) return;
      // If another peg's disk is held, this press is still a tap to drop it, until the pointer
      // leaves this peg.
      if (game.held && game.held !== pressed.peg && pegUnder(event) === pressed.peg) return;
      if (isSwipe(pressed, event)) {
        press.current = null;
        return;
      }
      pressed.isDrag = true;
      if (!game.held || game.board.top(pressed.peg)) game.lift(pressed.peg);
    }
    onDrag(spotUnder(event));
  }

  function end(event: Pointer): void {
    const pressed = press.current;
    if (!pressed || !event.isPrimary) return;
    press.current = null;
    onDrag(null);
    const isCancelled =
      event.type === 'pointercancel' || (pressed.isDrag && isSwipe(pressed, event));
    if (isCancelled && !pressed.isDrag) return;
    const peg = isCancelled ? undefined : pegUnder(event);
    if (!peg) game.putBack();
    else if (pressed.isDrag) game.drop(peg);
    else game.choose(pressed.peg);
  }

  return (
    <div
      class="peg-buttons"
      onPointerDown={start}
      onPointerMove={move}
      onPointerUp={end}
      onPointerCancel={end}
      onTouchMove={(event) => {
        // Otherwise the browser would scroll, or treat a quick drag as a fling and swallow the next
        // tap.
        const { isDrag, mayScroll = true } = press.current ?? {};
        if (event.touches.length === 1 && (isDrag || !mayScroll)) event.preventDefault();
      }}
    >
      {layout.pegs.map((peg) => (
        <button
          key={peg}
          aria-label={describePeg(game.board.position, peg, layout.pegs)}
          aria-pressed={game.held === peg}
          onClick={({ detail }) => {
            // A click from the keyboard has a `detail` of 0. A pointer's click has been handled
            // already.
            if (detail === 0) game.choose(peg);
          }}
        />
      ))}
    </div>
  );
}
