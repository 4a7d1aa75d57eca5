/**
 * Removes the focus from a control after it is clicked, so that Space and the arrow keys still work
 * as shortcuts. A control that was reached by keyboard keeps the focus.
 */
export function releasePointerFocus(): void {
  let isPointerInUse = false;
  addEventListener('pointerdown', () => (isPointerInUse = true));
  addEventListener('keydown', leavePointer, { capture: true });

  function leavePointer(): void {
    // Key events do not reach the page while a menu is open, so a focused menu must have been
    // closed with no change.
    release('select');
    isPointerInUse = false;
  }

  function release(selector: string): void {
    if (isPointerInUse) document.querySelector<HTMLElement>(`:is(${selector}):focus`)?.blur();
  }
  addEventListener('click', () => release('button, summary, [type=range], [type=checkbox]'));
  // A click on these only opens a menu or begins an edit, so they keep the focus until their value
  // changes.
  addEventListener('change', () => release('select, [type=file], [type=number]'));
}

/**
 * Commits a focused field when the board is touched, because a touch does not blur it. The page is
 * rendered at once, so that the same touch acts on the new puzzle.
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
