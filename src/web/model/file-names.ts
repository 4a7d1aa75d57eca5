/** A longer name may not fit its row. */
const LONGEST_WHOLE = 24;

/** Shortens long names by removing the prefix that they all share, such as a course's folder. */
export function shortNames(names: readonly string[]): string[] {
  const long = names.filter(({ length }) => length > LONGEST_WHOLE);
  const [first = ''] = long;
  let shared = 0;
  const isShared = (name: string): boolean => name[shared] === first[shared];
  while (shared < first.length && long.every(isShared)) shared++;
  // The cut comes after a whole word, and always leaves the end of the name.
  const end = Math.min(shared, first.length - LONGEST_WHOLE / 2);
  const cut = Math.max(...['/', '_', '-', ' '].map((mark) => first.lastIndexOf(mark, end - 1))) + 1;
  return names.map((name) =>
    cut > 1 && name.length > LONGEST_WHOLE ? `…${name.slice(cut)}` : name,
  );
}
