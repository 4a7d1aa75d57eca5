// A lint rule. Its option says what each folder of src rests on, and imports may only point that way.
import { posix, relative, sep } from 'node:path';

const downward = {
  meta: { schema: [{ type: 'object' }] },
  create({ filename, options: [bases], report }) {
    const file = relative('src', filename).replaceAll(sep, '/');
    const layerOf = (path) =>
      Object.keys(bases).find((folder) => path.startsWith(`${folder}/`)) ?? '';
    const restsOn = (upper, lower) =>
      upper === lower || bases[upper].some((base) => restsOn(base, lower));

    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const target = posix.join(file, '..', source.value);
      const [from, to] = [layerOf(file), layerOf(target)];
      // The files at a folder's top, such as its settings, serve all the folders within it.
      if (!from || from.startsWith(`${to}/`) || restsOn(from, to)) return;
      report({ node: source, message: `${from} does not rest on ${to || 'the package root'}.` });
    }
    return { ImportDeclaration: check, ImportExpression: check, ExportNamedDeclaration: check };
  },
};

export default { meta: { name: 'layers' }, rules: { downward } };
