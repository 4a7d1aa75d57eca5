import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

/** `index.html` names them to any browser that is older. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 121, safari: 16.4 };

export default defineConfig({
  root: fileURLToPath(new URL('src/web', import.meta.url)),
  base: './',
  plugins: [singleFile()],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`),
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsDir: '',
    modulePreload: false,
    // The client loads `ws` only under Node.
    rolldownOptions: { external: ['ws'] },
  },
});

/**
 * Writes the script, the styles and the icon into the page. During a roll-out, a second request
 * could reach a replica of another release, which has other files.
 */
function singleFile(): Plugin {
  return {
    name: 'single-file',
    enforce: 'post',
    generateBundle(_options, bundle): void {
      const taken = new Set<string>();
      const take = (name: string): string => {
        const file = bundle[name];
        if (!file) return this.error(`The page needs ${name}, which was not built.`);
        taken.add(name);
        return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
      };
      const source = take('index.html')
        .replace(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g, (_, name: string) => {
          return `<style>${take(name)}</style>`;
        })
        .replace(/<script [^>]* src="\.\/([^"]+)">/g, (_, name: string) => {
          // HTML reads these as markup, even inside a script's strings.
          return `<script type="module">${take(name).replace(/<(?=\/?script|!--)/gi, '\\x3C')}`;
        })
        .replace(/(?:\.\/)?([\w-]+-[\w-]{8}\.svg)/g, (_, name: string) => {
          return `data:image/svg+xml;base64,${Buffer.from(take(name)).toString('base64')}`;
        });

      for (const name of Object.keys(bundle)) {
        if (!taken.has(name)) this.error(`The page must be one file, but needs ${name}.`);
        delete bundle[name];
      }
      this.emitFile({ type: 'asset', fileName: 'index.html', source });
      this.emitFile({ type: 'asset', fileName: 'index.html.gz', source: gzipSync(source) });
    },
  };
}
