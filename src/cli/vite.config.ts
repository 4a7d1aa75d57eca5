// Joins the modules of `hanoi solve`, which one by one take longer to load than Node takes to start.
// The other commands stay as tsc wrote them.
import { chmod } from 'node:fs/promises';
import { defineConfig } from 'vite';

export default defineConfig({
  // `npx hanoi` sets the mode only on its first run, and a clean build would lose it.
  plugins: [
    { name: 'executable', writeBundle: (): Promise<void> => chmod('dist/cli/main.js', 0o755) },
  ],
  build: {
    ssr: 'dist/cli/main.js',
    outDir: 'dist/cli',
    emptyOutDir: false,
    rolldownOptions: {
      external: /^\.\/(serve\.js|tasks\.js|run\/|verify\/|watch\/)/,
      output: { chunkFileNames: '[name].bundle.js' },
    },
  },
});
