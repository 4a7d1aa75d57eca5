import type { TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Peg, Position } from '../../../client/index.js';
import { PEGS } from '../../../puzzle/peg.js';
import { toStacks } from '../../../puzzle/position.js';
import type { Game } from '../../model/game.js';
import { pegAt, thickness, type Spot } from '../../model/geometry.js';

/** A press that strays less than this is a click. */
const DRAG_THRESHOLD_PX = 8;

type Pointer = TargetedPointerEvent<HTMLElement>;

interface Press {
  readonly x: number;
  readonly y: number;
  readonly peg: Peg;
  isDrag: boolean;
}

interface Props {
  game: Game;
  onDrag: (spot: Spot | null) => void;
}

export function describePeg(position: Position, peg: Peg): string {
  return `Peg ${peg}: ${toStacks(position, PEGS)[peg].join(', ') || 'empty'}`;
}

/** One button over each peg. A click, a tap or a key chooses it; a drag joins two of them. */
export function PegButtons({ game, onDrag }: Props): VNode {
  const press = useRef<Press | null>(null);
  const { position } = game.board;

  /** Where a disk is when the pointer holds it by its middle. */
  function spotUnder({ clientX, clientY, currentTarget }: Pointer): Spot {
    const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
    const x = (100 * (clientX - left)) / width;
    const y = (100 * (bottom - clientY)) / height - thickness(position.length) / 2;
    return { x: Math.min(Math.max(x, 0), 100), y: Math.min(Math.max(y, 0), 100) };
  }

  function start(event: Pointer): void {
    press.current = {
      x: event.clientX,
      y: event.clientY,
      peg: pegAt(spotUnder(event).x),
      isDrag: false,
    };
  }

  function move(event: Pointer): void {
    const pressed = press.current;
    if (!pressed || event.buttons !== 1) return;
    if (!pressed.isDrag) {
      if (Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < DRAG_THRESHOLD_PX)
        return;
      pressed.isDrag = true;
      // The capture also keeps the release from counting as a click on a button.
      event.currentTarget.setPointerCapture(event.pointerId);
      game.lift(pressed.peg);
    }
    onDrag(spotUnder(event));
  }

  function end(event: Pointer): void {
    if (press.current?.isDrag) {
      if (event.type === 'pointerup') game.drop(pegAt(spotUnder(event).x));
      else game.putBack();
    }
    press.current = null;
    onDrag(null);
  }

  return (
    <div
      class="peg-buttons"
      onPointerDown={start}
      onPointerMove={move}
      onPointerUp={end}
      onPointerCancel={end}
    >
      {PEGS.map((peg) => (
        <button
          key={peg}
          aria-label={describePeg(position, peg)}
          aria-pressed={game.held === peg}
          onClick={() => game.choose(peg)}
        >
          {game.hint?.move.from === peg && <span class="tag">From</span>}
          {game.hint?.move.to === peg && <span class="tag">To</span>}
        </button>
      ))}
    </div>
  );
}
