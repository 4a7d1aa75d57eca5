import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** `index.html` names them to any browser that is older. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 121, safari: 16.4 };

/** Vite leaves a page's icon in a file of its own, unless its link asks otherwise. */
const inlineIcon: Plugin = {
  name: 'inline-icon',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace('.svg', '.svg?inline') },
};

export default defineConfig({
  root: fileURLToPath(new URL('src/web', import.meta.url)),
  // During a roll-out, a second request could reach a replica of another release, with other files.
  plugins: [inlineIcon, viteSingleFile()],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`),
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: false,
    // The client loads `ws` only under Node.
    rolldownOptions: { external: ['ws'] },
  },
});
