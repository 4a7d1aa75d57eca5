// Prints, as JSON, every regular expression of the source: those that are written, and those that are
// built as its modules load and as it reads with each kind of option.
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

const { verify } = await import('../../src/index.js');
const moves = 'A->B';
verify({ disks: 1, moves });
verify({ disks: 1, moves, pegs: 8, pegNames: 'a,b,c,aa,aaa,1 1,C++,甲' });
verify({ disks: 1, moves: '1 1 1 a1a1', pattern: '{} {} {disk} a{to}a{}', pegNames: '1,2,3' });
verify({ disks: 1, moves: 'AB', pattern: '{from}{to}' });
verify({ disks: 1, moves: 'A - B', pattern: '{from} - {to}' });
const { wrap } = await import('../../src/cli/watch/text.js');
wrap('a b', 80);

const builders = files.filter((file) => readFileSync(`src/${file}`, 'utf8').includes('RegExp('));
console.log(JSON.stringify({ expressions: [...found.values()], builders }));
