// The commands and their flags.
// Each command is imported when it runs, so that none waits for another's libraries to load.
import { Command, CommanderError, Option } from 'commander';
import { FORMAT_NAMES } from '../notation/formats.js';
import { inFlags, WordedError } from '../puzzle/message.js';
import { printable } from '../puzzle/wording.js';
import { VERSION } from '../server/package.js';
import type { RunFlags } from './run/run.js';

const pegs = new Option('--pegs <count>', '3 to 8 (default: 3)');
const rules = new Option(
  '--rules <rules>',
  'classic (default), adjacent, cyclic, or moves such as AB,BA,BC,CA',
);

function puzzleCommand(
  program: Command,
  name: string,
  disks = '1 to 1024 (default: the size of a position given)',
): Command {
  return program
    .command(name)
    .option('--disks <count>', disks)
    .option('--from <start>', 'a peg, a position such as AABC, or stacks as JSON (default: A)')
    .option('--to <goal>', 'in the same forms (default: the last peg)')
    .addOption(pegs)
    .addOption(rules)
    .option(
      '--algorithm <name>',
      'closed-form (default), recursive, iterative or propagation; a variant has its own',
    )
    .addOption(new Option('--seed <number>', 'draw the start from this seed').conflicts('from'));
}

const random = new Option('--random', 'draw the start').conflicts('from');
const offset = new Option('--offset <count>', 'begin after this many moves');

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function gradingCommand(program: Command, name: string, disks?: string): Command {
  return puzzleCommand(program, name, disks)
    .option('--first-peg <number>', '0 or 1: the number of peg A, where pegs are numbers')
    .option(
      '--peg-names <names>',
      "a list's own names for the pegs, such as links,midden,rechts; may be repeated",
      collect,
    )
    .option(
      '--disk-names <names>',
      "a list's own names for the disks, smallest first, such as 3,2,1; may be repeated",
      collect,
    )
    .option(
      '--pattern <text>',
      "how a move is written, such as 'ring {disk}: {from} to {to}'; may be repeated",
      collect,
    )
    .option('--extract', 'of several lists in a text, grade the last (default)')
    .option('--no-extract', 'refuse a text with several lists')
    .option('--json', 'print a JSON line for each list')
    .addOption(new Option('--csv', 'print a sheet, with a row for each list').conflicts('json'))
    .option('--link <url>', "add a link that opens each list on this service's page")
    .addOption(
      new Option(
        '--summary <keys>',
        'print pass rates by these keys, such as model,disks',
      ).conflicts('link'),
    )
    .addHelpText(
      'after',
      '\nExits 0 if every list reaches the goal, 1 if not, and 2 for a wrong call or a failed write.',
    );
}

function createProgram(): Command {
  const program = new Command('hanoi')
    .description('The Tower of Hanoi, solved.')
    .version(VERSION)
    .exitOverride();

  program
    .command('serve')
    .description('run the service, with its settings from the environment')
    .option('--port <number>', 'the port to listen on (default: PORT, or 3000)')
    .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)')
    .action(async (flags: object) => (await import('./serve.js')).serve(flags));

  puzzleCommand(program, 'solve')
    .description('print a solution')
    .addOption(random)
    .addOption(offset)
    .option('--limit <count>', 'print at most this many moves')
    .addOption(
      new Option('--format <name>', 'how to write them').choices(FORMAT_NAMES).default('text'),
    )
    .action(async (flags: object) => (await import('./solve.js')).printSolution(flags));

  gradingCommand(program, 'verify')
    .description('grade lists of moves')
    .argument('[files...]', 'a list in each; none, or -, is standard input')
    .option('--batch <file>', 'grade JSON Lines, each with moves, and any parameters or other keys')
    .action(async (files: string[], flags: object) =>
      (await import('./verify/verify.js')).printGrades(files, flags),
    );

  gradingCommand(
    program,
    'run',
    '1 to 1024, or several sizes such as 3,4 (default: that of a position given)',
  )
    .description('run programs in a sandbox, and grade what they print')
    .argument('<files...>', 'a program in each file or folder')
    .requiredOption(
      '--command <command>',
      "such as 'python3 {}': {} is the file, and {disks} the size, which also comes on standard input",
    )
    .option('--timeout <seconds>', 'how long one run may take', '10')
    .option('--build <command>', "run once for each program, such as 'cc {} -o main'")
    .option('--build-timeout <seconds>', 'how long one build may take', '60')
    .option('--no-sandbox', 'run the programs with your own rights, and not under bubblewrap')
    .action(async (files: string[], flags: RunFlags) =>
      (await import('./run/run.js')).runClass(files, flags),
    );

  program
    .command('tasks')
    .description('print distinct puzzles as JSON Lines, each with a prompt and an answer')
    .option('--count <count>', 'how many, up to 100000 (default: 100)')
    .option('--disks <range>', 'a number or a range (default: 3-7)')
    .option('--from <start>', 'a peg, or random (default: random)')
    .option('--to <goal>', 'a peg, or random (default: the last peg)')
    .option('--moves <range>', 'a range for the fewest moves, such as 10-40')
    .addOption(pegs)
    .addOption(rules)
    .option('--seed <number>', 'the same seed gives the same tasks (default: 0)')
    .action(async (flags: object) => (await import('./tasks.js')).tasks(flags));

  puzzleCommand(program, 'watch', '1 to 1024 (default: the size of a position given, or 5)')
    .description('animate a solution in the terminal, or print its moves when piped')
    .addOption(random)
    .addOption(offset)
    .option('--rate <moves>', 'moves a second, 0.01 to 1000000, or max (default: 2)')
    .option('--paused', 'begin paused')
    .option('--start-at <instant>', 'when the first move is due, such as 2030-01-31T09:00:00Z')
    .option('--url <url>', 'a running service (default: start one on loopback)')
    .option(
      '--header <header>',
      'send this to the --url, such as "Authorization: Bearer …"; may be repeated',
      collect,
    )
    .action(async (flags: { rate?: string }) => (await import('./watch/watch.js')).watch(flags));

  return program;
}

/** Runs one command line, and sets `process.exitCode` if it fails. */
export async function runCommand(args: string[]): Promise<void> {
  const program = createProgram();
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has already printed its own errors, the help and the version.
    if (!(error instanceof CommanderError)) {
      const message = error instanceof WordedError ? error.wording : (error as Error).message;
      console.error(`hanoi: ${printable(inFlags(message))}`);
    } else if (error.exitCode === 0) {
      return;
    }
    // For the grading commands, 1 means that a list did not reach the goal.
    process.exitCode = args[0] === 'serve' ? 1 : 2;
  }
}
