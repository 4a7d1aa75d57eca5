// `npm run dev` runs this again after each change to the server or the page.
import { build } from 'vite';
import { serve } from '../src/cli/serve.js';

await build({ logLevel: 'warn' });
await serve({});
