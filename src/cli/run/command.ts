// The `--command` and `--build` of `hanoi run`. Each is split into words before a file's name goes
// in, so that the name stays one argument whatever it holds.
import { split } from 'shlex';
import { badValue } from '../../puzzle/puzzle-error.js';

const SHELL_OPERATORS = ['&&', '||', '|', ';', '<', '>', '2>&1'];
const SHELL = /(?:^|[/\\])(?:(?:a|ba|da|k|z|fi|pw)?sh|cmd|powershell)(?:\.exe)?$/i;
const SCRIPT_FLAG = /^(?:-[a-z]{0,9}c[a-z]{0,9}|\/c)$/i;
/**
 * A path to a submission has none of these characters, and a line of shell code nearly always has
 * one.
 */
const CODE_CHARACTER = /[\s'"`;|&$()<>]/;

/**
 * Matches a backslash that is not an escape. Only a space, a quote or a dollar sign can be escaped,
 * so Windows paths stay intact.
 */
const PLAIN_BACKSLASH = /\\(?![ '"$])/g;

/** A word such as `*.java`, which only a shell would expand. */
const WILDCARD = /^\S*\*\.\w+$/;
/** A word such as `{disk}` or `--size={n}`. */
const UNKNOWN_PLACEHOLDER = /^[^\s$]*\{(?!disks\})\w+\}/;

export function wordsOf(flag: 'command' | 'build', command: string): string[] {
  const words = splitWords(command);
  if (!words) throw badValue(flag, 'a command that closes each of its quotes', command);
  if (words.length === 0) throw badValue(flag, "a command, such as 'python3 {}'", command);
  if (words.some((word) => SHELL_OPERATORS.includes(word) || WILDCARD.test(word))) {
    const expected = `one command with no wildcard, since no shell reads it. To compile, use --build. For a shell, write sh -c '… "$0" …' {}`;
    throw badValue(flag, expected, command);
  }
  if (words.some((word) => UNKNOWN_PLACEHOLDER.test(word))) {
    throw badValue(flag, 'a command with no placeholders but {} and {disks}', command);
  }
  if (words.some((word, at) => namesFile(word) && isScript(words, at))) {
    const expected = `a command with {} outside its script, where a file's name would run as code. Write sh -c '… "$0" …' {}`;
    throw badValue(flag, expected, command);
  }
  return words;
}

function splitWords(command: string): string[] | undefined {
  try {
    // No argument can hold a zero byte, so it can stand in for a backslash during the split.
    const words = split(command.replaceAll(PLAIN_BACKSLASH, '\0'));
    return words.map((word) => word.replaceAll('\0', '\\'));
  } catch {
    return undefined;
  }
}

export function namesFile(word: string): boolean {
  return word.includes('{}');
}

function isScript(words: string[], at: number): boolean {
  const followsShell = words.slice(0, at).some((word) => SHELL.test(word));
  return (
    CODE_CHARACTER.test(words[at] ?? '') || (followsShell && SCRIPT_FLAG.test(words[at - 1] ?? ''))
  );
}

/** Every word of a command, and of any script in it, that may be a program's name. */
export function namesIn(words: string[]): string[] {
  return words
    .flatMap((word) => word.split(CODE_CHARACTER))
    .filter((name) => /^[\w.+-]+$/.test(name));
}

export function fillIn(words: string[], file: string, disks: number): string[] {
  // An interpreter would take `-x.py` for its own flags.
  const path = file.startsWith('-') ? `./${file}` : file;
  return words.map((word) =>
    word.replaceAll(/\{(?:disks)?\}/g, (placeholder) =>
      placeholder === '{}' ? path : String(disks),
    ),
  );
}
