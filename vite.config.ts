import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('src/web', import.meta.url)),
  // Relative URLs, so that the page also works behind a proxy's path prefix.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The client loads `ws` only under Node.
    rolldownOptions: { external: ['ws'] },
  },
});
