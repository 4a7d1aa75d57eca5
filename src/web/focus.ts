/**
 * A focused control takes Space or the arrows for itself. One that was worked by a pointer gives up
 * the focus, so that they stay shortcuts; one that was reached by keyboard keeps it.
 */
export function releasePointerFocus(): void {
  let isPointerInUse = false;
  addEventListener('pointerdown', () => (isPointerInUse = true));
  addEventListener('keydown', leavePointer, { capture: true });

  function leavePointer(): void {
    // The page hears no key while a menu is open, so this one was closed with no new choice.
    release('select');
    isPointerInUse = false;
  }

  function release(selector: string): void {
    if (isPointerInUse) document.querySelector<HTMLElement>(`:is(${selector}):focus`)?.blur();
  }
  addEventListener('click', () => release('button, summary, [type=range], [type=checkbox]'));
  // On these a click may only open a menu or begin an edit, so they keep the focus until the choice.
  addEventListener('change', () => release('select, [type=file], [type=number]'));
}

/**
 * A touch on the board does not take the focus from a field, so what was typed there would be applied
 * much later. This applies it first, and draws the new puzzle for the same touch to work on.
 */
export function applyFieldsOnTouch(draw: () => void): void {
  function apply({ target }: PointerEvent): void {
    const field = document.querySelector<HTMLElement>('.setup input:focus');
    if (!field || !(target instanceof Element && target.closest('.board'))) return;
    field.blur();
    draw();
  }
  addEventListener('pointerdown', apply, { capture: true });
}
