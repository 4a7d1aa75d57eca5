const LONGEST_QUOTE = 60;

/** A user's value for a message: short, on one line, with control characters escaped. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return 'a number too large to be exact';
  }
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

export function formatCount(count: number | bigint): string {
  // Formatting by locale is slow, and a small number needs none.
  return count < 1000 ? String(count) : count.toLocaleString('en-US');
}

export function plural(count: number | bigint, noun: string): string {
  return `${formatCount(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/**
 * Joins items as "A, B and C". The locale is fixed, because task prompts must not change between
 * releases.
 */
export function listed(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  const type = word === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

/** Formats a count, in scientific notation if it is long. A count may have hundreds of digits. */
export function shortCount(count: bigint): string {
  const digits = String(count);
  if (digits.length <= 12) return formatCount(count);
  return `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
}

/**
 * Escapes control characters, which a terminal would act on. In JSON text, this does not change the
 * value.
 */
export function printable(text: string): string {
  return text.replaceAll(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
