/** False where the browser refuses. Over plain HTTP there is no clipboard at all. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies a field's text over plain HTTP too, as in a classroom, and leaves it selected. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  field.select();
  return (await copyText(field.value)) || document.execCommand('copy');
}
