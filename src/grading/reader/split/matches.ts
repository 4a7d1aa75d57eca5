/** The text that a sticky expression matches at this index, if any. */
export function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : undefined;
}

/**
 * Like `matchAll`, but faster: that copies its expression for each call, which takes 20 µs for a
 * long one.
 */
export function matchesOf(pattern: RegExp, text: string, start = 0): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = start;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
