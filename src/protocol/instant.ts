// What counts as an instant. Free of zod, so that the page can read one as the service does.

/** Completes the sentence "startAt must be …". */
export const EXPECTED_INSTANT =
  'ISO 8601 that ends in a zone (Z or an offset like +01:00), such as 2030-01-31T09:00:00Z, or whole milliseconds (not seconds) since 1970';

// A query turns a bare + into a space, so a space may begin the zone.
const ISO_8601 =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([-+ ])(\d\d)(?::?(\d\d))?)$/i;

/** As milliseconds this is in 1973, and as seconds in 5138. So a smaller number is meant as seconds. */
const LEAST_MILLISECONDS = 1e11;

/** In milliseconds since 1970, and in the years 0 to 9999. Undefined when the text is none. */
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
  return time > 0 && time < LEAST_MILLISECONDS ? NaN : time;
}

/** `Date.parse` is the same everywhere for only one form, so the text is put in that form. */
function parseIso(text: string): number {
  const [, day = '', time, seconds = '00', fraction = '', sign, hours = '00', minutes = '00'] =
    ISO_8601.exec(text) ?? [];
  // It would also take 30 February for a day in March.
  if (new Date(day).getUTCDate() !== Number(day.slice(-2))) return NaN;
  const milliseconds = fraction.padEnd(3, '0').slice(0, 3);
  const zone = `${sign === '-' ? '-' : '+'}${hours}:${minutes}`;
  return Date.parse(`${day}T${time}:${seconds}.${milliseconds}${zone}`);
}
