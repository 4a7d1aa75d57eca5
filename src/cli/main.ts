#!/usr/bin/env node
import { Command, Option } from 'commander';
import { VERSION } from '../server/package.js';
import { serve } from './serve.js';
import { watch } from './watch/watch.js';

const program = new Command('hanoi').description('The Tower of Hanoi, solved.').version(VERSION);

program
  .command('serve')
  .description('run the service, with its settings from the environment')
  .option('--port <number>', 'the port to listen on (default: PORT, or 3000)')
  .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)')
  .action(serve);

program
  .command('watch')
  .description('animate a solution in the terminal, or print its moves when piped')
  .option('--disks <count>', '1 to 1024 (default: the size of a position given, or 5)')
  .option('--from <start>', 'a peg, a position such as AABC, or stacks as JSON (default: A)')
  .option('--to <goal>', 'in the same forms (default: C)')
  .addOption(new Option('--random', 'draw the start').conflicts('from'))
  .addOption(new Option('--seed <number>', 'draw the start from this seed').conflicts('from'))
  .option('--algorithm <name>', 'closed-form (default), recursive, iterative or propagation')
  .option('--rate <moves>', 'moves a second, 0.01 to 1000000, or max', '2')
  .option('--offset <count>', 'begin after this many moves')
  .option('--url <url>', 'a running service (default: start one on loopback)')
  .action(watch);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`hanoi: ${error instanceof Error ? error.message : String(error)}`);
}
