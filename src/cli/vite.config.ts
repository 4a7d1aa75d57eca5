// Joins the modules of `hanoi solve`, which one by one take longer to load than Node takes to start.
// The other commands stay as tsc wrote them.
import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: 'dist/cli/main.js',
    outDir: 'dist/cli',
    emptyOutDir: false,
    rolldownOptions: {
      external: /^\.\/(serve\.js|verify\/|watch\/)/,
      output: { chunkFileNames: '[name].bundle.js' },
    },
  },
});
