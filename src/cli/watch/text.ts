export function cut(line: string, columns: number): string {
  return line.length > columns ? `${line.slice(0, columns - 1)}…` : line;
}

/** Breaks at spaces, and within a word only where it is longer than a line. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  let rest = text.trim();
  while (rest !== '') {
    const lastSpace = rest.length > columns ? rest.lastIndexOf(' ', columns) : -1;
    const end = lastSpace > 0 ? lastSpace : Math.max(1, columns);
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return lines;
}
