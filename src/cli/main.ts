#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from '../server/package.js';
import { serve } from './serve.js';

const program = new Command('hanoi').description('The Tower of Hanoi, solved.').version(VERSION);

program
  .command('serve')
  .description('run the service, with its settings from the environment')
  .option('--port <number>', 'the port to listen on (default: PORT, or 3000)')
  .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)')
  .action(serve);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`hanoi: ${error instanceof Error ? error.message : String(error)}`);
}
