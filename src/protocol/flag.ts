// Parses boolean parameters. It does not use zod, so that the page can share it.

/** Completes the sentence "paused must be …". */
export const EXPECTED_FLAG = 'true or false';

/** Accepts any case, because Python writes `True`. Returns undefined for any other text. */
export function parseFlag(text: string): boolean | undefined {
  const word = text.toLowerCase();
  return word === 'true' || word === 'false' ? word === 'true' : undefined;
}
