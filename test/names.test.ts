// Each thing has one name, and each name one thing.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const INSIDE = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file) && !file.endsWith('public-types.ts'))
  .map((file) => readFileSync(`src/${file}`, 'utf8'))
  .join('\n');

test('no two exports share a name', () => {
  const names = INSIDE.match(
    /(?<=^export (?:async |abstract )?(?:class|interface|type|function\*?|const) )\w+/gm,
  );
  expect(names.length).toBeGreaterThan(500);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test('the wide names of the variants stand only among the public types', () => {
  expect(INSIDE.match(/\bAny[A-Z]\w*/g)).toBeNull();
});
