// Prints, as JSON, every regular expression of the source: those that are written, and those that are
// built as its modules load.
import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'vite';

const found = new Map();
const add = (source, flags, place) => found.set(`/${source}/${flags}`, { source, flags, place });

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.tsx?$/.test(file),
);
for (const file of files) {
  const tree = parseAst(readFileSync(`src/${file}`, 'utf8'), { lang: file.split('.').at(-1) });
  JSON.stringify(tree, (key, value) => {
    if (key === 'regex') add(value.pattern, value.flags, `src/${file}`);
    return typeof value === 'bigint' ? undefined : value;
  });
}

Error.stackTraceLimit = 2;
globalThis.RegExp = new Proxy(RegExp, {
  construct(target, parts) {
    const expression = new target(...parts);
    const place = new Error().stack.split('\n').at(-1).split(`${process.cwd()}/`)[1] ?? '';
    if (place.startsWith('src/')) add(expression.source, expression.flags, place.split(':')[0]);
    return expression;
  },
});

await import('../../src/index.js');

const builders = files.filter((file) => readFileSync(`src/${file}`, 'utf8').includes('RegExp('));
console.log(JSON.stringify({ expressions: [...found.values()], builders }));
