import { expect, test } from 'vitest';
import { readSettings } from '../../src/server/settings.js';

test('the defaults', () => {
  expect(readSettings({ UNRELATED: 'x', TRUST_PROXY: '' })).toEqual({
    HOST: '127.0.0.1',
    PORT: 3000,
    BASE_PATH: '',
    LOG_LEVEL: 'info',
    CORS_ORIGIN: ['*'],
    FRAME_ANCESTORS: [],
    TRUST_PROXY: [],
    RATE_LIMIT: 60_000,
    MAX_SOLUTION_MOVES: 16_777_216,
    MAX_VERIFY_BYTES: 67_108_864,
    MAX_STREAMS: 20_000,
    MAX_STREAMS_PER_CLIENT: 1000,
    MAX_HELD_BYTES: 201_326_592,
    MAX_HELD_BYTES_PER_CLIENT: 83_886_080,
  });
});

test.each([
  ['HOST', 'a b'],
  ['PORT', ''],
  ['PORT', '65536'],
  ['BASE_PATH', 'https://example.com/hanoi'],
  ['BASE_PATH', '/a b'],
  ['BASE_PATH', '/a/../b'],
  ['BASE_PATH', '/:name'],
  ['BASE_PATH', '//example.com'],
  ['LOG_LEVEL', 'loud\n'],
  ['FRAME_ANCESTORS', 'example.com'],
  ['FRAME_ANCESTORS', 'https://a.test https://b.test'],
  ['FRAME_ANCESTORS', 'https://a.test, https://my_course.test'],
  ['FRAME_ANCESTORS', 'http://[::1]:8080'],
  ['FRAME_ANCESTORS', 'https://a.test;sandbox'],
  ['FRAME_ANCESTORS', 'https://a..test'],
  ['CORS_ORIGIN', ''],
  ['CORS_ORIGIN', 'example.com'],
  ['CORS_ORIGIN', 'https://example.com/page'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '1'],
  ['TRUST_PROXY', '0.0.0.0/0'],
  ['RATE_LIMIT', '-1'],
  ['MAX_SOLUTION_MOVES', '1e9'],
  ['MAX_VERIFY_BYTES', '64MB'],
  ['MAX_STREAMS', '0'],
  ['MAX_STREAMS_PER_CLIENT', '1,000'],
])('%s=%j is refused in one line', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} [^\\n]+$`));
});

test('a framer is written as a content policy needs it, and CORS takes any host', () => {
  expect(
    readSettings({
      FRAME_ANCESTORS: 'HTTPS://Bücher.test:443/, http://127.0.0.1:8080',
      CORS_ORIGIN: 'https://my_course.test, http://[::1]:8080',
    }),
  ).toMatchObject({
    FRAME_ANCESTORS: ['https://xn--bcher-kva.test', 'http://127.0.0.1:8080'],
    CORS_ORIGIN: ['https://my_course.test', 'http://[::1]:8080'],
  });
});
