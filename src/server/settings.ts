import { z } from 'zod';
import { mustBe, oneOf, wholeField } from '../protocol/fields.js';
import { fieldErrors } from '../protocol/parse.js';
import { PROBES } from '../protocol/routes.js';
import { renderMessage } from '../puzzle/message.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function listOf(item: z.ZodType<string, string>): z.ZodType<string[]> {
  return z
    .string()
    .transform((text) =>
      text
        .split(',')
        .map((entry) => entry.trim())
        .filter(Boolean),
    )
    .pipe(z.array(item));
}

const origin = z
  .string()
  .refine(
    (text) => text === '*' || (/^https?:\/\/[^/*?#]+\/?$/i.test(text) && URL.canParse(text)),
    mustBe('* or comma-separated origins, such as https://example.com'),
  )
  .transform((text) => (text === '*' ? text : new URL(text).origin));

/** A browser ignores other host names in a Content-Security-Policy, and then blocks the frame. */
const frameAncestor = origin.refine(
  (text) => text === '*' || /^https?:\/\/[a-z\d-]+(\.[a-z\d-]+)*\.?(:\d+)?$/.test(text),
  mustBe(
    'origins whose hosts have only letters, digits, hyphens and dots, as a content policy needs',
  ),
);

const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const proxy = z
  .string()
  .refine(
    (text) => addressOrRange.safeParse(text).success && !text.endsWith('/0'),
    mustBe('comma-separated addresses or CIDR ranges narrower than /0, such as 10.0.0.0/8'),
  );

/** No segment may begin with a dot, since a browser would resolve `.` and `..` away. */
const PATH_SEGMENTS = /^(?:\/[\w~-][\w.~-]*)*\/?$/;

const basePath = z
  .string()
  .regex(PATH_SEGMENTS, mustBe('a path such as /hanoi, of letters, digits and . _ ~ -'))
  .transform((path) => path.replace(/\/$/, ''))
  .refine(
    (path) => Object.values(PROBES).every((probe) => probe.path !== path),
    mustBe("another path than a probe's"),
  );

const settingsSchema = z.object({
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, mustBe('an address or a host name'))
    .default('127.0.0.1'),
  PORT: wholeField(0, 65_535).default(3000),
  BASE_PATH: basePath.default(''),
  LOG_LEVEL: oneOf(LOG_LEVELS).default('info'),
  CORS_ORIGIN: listOf(origin)
    .refine((origins) => origins.length > 0, 'is empty. Give * or comma-separated origins.')
    .default(['*']),
  FRAME_ANCESTORS: listOf(frameAncestor).default([]),
  TRUST_PROXY: listOf(proxy).default([]),
  RATE_LIMIT: wholeField(0).default(60_000),
  MAX_SOLUTION_MOVES: wholeField(1).default(2 ** 24),
  MAX_VERIFY_BYTES: wholeField(1).default(2 ** 26),
  MAX_STREAMS: wholeField(1).default(20_000),
  MAX_STREAMS_PER_CLIENT: wholeField(1).default(1000),
  MAX_HELD_BYTES: wholeField(1).default(192 * 2 ** 20),
  MAX_HELD_BYTES_PER_CLIENT: wholeField(1).default(80 * 2 ** 20),
});

export type Settings = z.output<typeof settingsSchema>;

/** Reads the settings, or throws a one-line error that names each invalid variable. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const result = settingsSchema.safeParse(environment);
  if (result.success) return result.data;
  throw new Error(
    fieldErrors(settingsSchema, result.error)
      .map(({ detail }) => renderMessage(detail))
      .join(' '),
  );
}
