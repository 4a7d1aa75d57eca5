import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { displaced, type Geometry, type Spot } from '../../model/geometry.js';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function translation({ x, y }: Spot): string {
  return `${x}cqw ${-y}cqh`;
}

/**
 * Animates a disk to its new place, if it is the only one that has moved since the last render. It
 * is already rendered there, so the board is right even if the animation is cancelled.
 */
export function useFlight(
  scene: RefObject<HTMLElement | null>,
  layout: Geometry,
  spots: Spot[],
  duration: number,
): void {
  const drawn = useRef(spots);
  const flight = useRef<Animation | undefined>(undefined);

  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = spots;
    const [index, ...others] = displaced(before, spots);
    if (index === undefined) return;
    flight.current?.cancel();

    const from = before[index];
    const to = spots[index];
    if (!from || !to || others.length > 0 || duration === 0 || reducedMotion.matches) return;
    const keyframes = layout.route(from, to).map((waypoint) => ({
      translate: translation(waypoint),
      offset: waypoint.progress,
    }));
    flight.current = scene.current?.querySelectorAll('.disk')[index]?.animate(keyframes, {
      duration,
      easing: 'ease-in-out',
    });
  });
}
