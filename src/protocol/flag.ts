// What counts as a flag. Free of zod, so that the page can read one as the service does.

/** Completes the sentence "paused must be …". */
export const EXPECTED_FLAG = 'true or false';

/** In any case, since Python writes `True`. Undefined when the text is neither. */
export function parseFlag(text: string): boolean | undefined {
  const word = text.toLowerCase();
  return word === 'true' || word === 'false' ? word === 'true' : undefined;
}
