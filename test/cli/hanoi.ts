import { HANOI, launch } from '../support/process.js';

export function hanoi(args, { input = '', ...options } = {}) {
  const running = launch([...HANOI, ...args.split(' ')], options);
  // A command that needs no more input stops reading it.
  running.child.stdin.on('error', () => {});
  if (input !== null) running.child.stdin.end(input);
  return running;
}
