#!/usr/bin/env node
import { runCommand } from './program.js';

await runCommand(process.argv.slice(2));
// After a usage error, programs that `hanoi run` has already started must not keep the process alive.
if (process.exitCode === 2) process.exit();
