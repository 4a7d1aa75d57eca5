// The `--command` of `hanoi run`. It is split into words before a file's name goes in, so that
// the name stays one argument whatever it holds.
import { split } from 'shlex';
import { badValue } from '../../puzzle/puzzle-error.js';

const SHELL_WORDS = ['&&', '||', '|', ';', '<', '>', '2>&1'];

export function wordsOf(command: string): string[] {
  const words = split(command);
  if (!words.some((word) => word.includes('{}'))) {
    throw badValue('command', "a command with {} for the file, such as 'python3 {}'", command);
  }
  if (words.some((word) => SHELL_WORDS.includes(word))) {
    const expected = `one command, since no shell reads it. For a shell, write sh -c '… "$0" …' {}`;
    throw badValue('command', expected, command);
  }
  return words;
}

export function fillIn(words: string[], file: string, disks: number): string[] {
  // An interpreter would take `-x.py` for its own flags.
  const path = file.startsWith('-') ? `./${file}` : file;
  return words.map((word) =>
    word.replaceAll(/\{(?:disks)?\}/g, (blank) => (blank === '{}' ? path : String(disks))),
  );
}
