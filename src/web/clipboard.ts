/** Returns false if the browser refuses. It always does on a page served over plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies a field's text, and leaves it selected. Unlike `copyText`, it also works over plain HTTP.
 */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  field.select();
  return (await copyText(field.value)) || document.execCommand('copy');
}
