// Parses points in time. It does not use zod, so that the page can share it.

/** Completes the sentence "startAt must be …". */
export const EXPECTED_INSTANT =
  'ISO 8601 that ends in a zone (Z or an offset like +01:00), such as 2030-01-31T09:00:00Z, or whole milliseconds (not seconds) since 1970';

// A query string decodes an unescaped + as a space, so a space may begin the time zone.
const ISO_8601 =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([-+ ])(\d\d)(?::?(\d\d))?)$/i;

/**
 * Smaller numbers are refused, because they are surely seconds. This is 1973 in milliseconds, and
 * the year 5138 in seconds.
 */
const MIN_MILLISECONDS = 1e11;

/**
 * Returns milliseconds since 1970, or undefined unless the text is a time in the years 0 to 9999.
 */
export function parseInstant(text: string): number | undefined {
  const time = /^-?\d+$/.test(text) ? parseMilliseconds(text) : parseIso(text);
  const year = new Date(time).getUTCFullYear();
  return year >= 0 && year <= 9999 ? time : undefined;
}

export function formatInstant(time: number): string {
  return new Date(time).toISOString();
}

function parseMilliseconds(text: string): number {
  const time = Number(text);
  return time > 0 && time < MIN_MILLISECONDS ? NaN : time;
}

/**
 * `Date.parse` behaves the same on all platforms for only one format, so the text is rewritten in
 * that format.
 */
function parseIso(text: string): number {
  const [, day = '', time, seconds = '00', fraction = '', sign, hours = '00', minutes = '00'] =
    ISO_8601.exec(text) ?? [];
  // `Date` would accept 30 February as a day in March.
  if (new Date(day).getUTCDate() !== Number(day.slice(-2))) return NaN;
  const milliseconds = fraction.padEnd(3, '0').slice(0, 3);
  const zone = `${sign === '-' ? '-' : '+'}${hours}:${minutes}`;
  return Date.parse(`${day}T${time}:${seconds}.${milliseconds}${zone}`);
}
