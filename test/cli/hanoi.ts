import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../support/process.js';

const TSX = pathToFileURL(resolve('node_modules/tsx/dist/loader.mjs')).href;

/** Runs the command from source, in any folder. */
export function hanoi(args, { input = '', ...options } = {}) {
  const running = launch(
    [process.execPath, '--import', TSX, resolve('src/cli/main.ts'), ...args.split(' ')],
    options,
  );
  // A command that needs no more input stops reading it.
  running.child.stdin.on('error', () => {});
  if (input !== null) running.child.stdin.end(input);
  return running;
}
