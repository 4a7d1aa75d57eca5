// The files that a sandboxed program can read: the system's programs, and the tools that the
// commands name. Everything else does not exist for it.
import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];

/** The parts of /etc that the loader, compilers and interpreters read. */
const SYSTEM_SETTINGS =
  /^(?:alternatives|ld\.so\..*|java.*|\.java|python3.*|perl|php|R|mono|crypto-policies)$/;

/** The parts of an installation that its programs need. The rest may hold a user's data or tokens. */
const INSTALLATION_PART =
  /^(?:s?bin|shims|lib(?:32|64|exec)?|include|conf|release|versions?|plugins|\w+env\.d|pyvenv\.cfg|\w+-\w+-linux-\w+)$/;

/** The longest chain of symbolic links that is followed. Linux has the same limit. */
const MAX_LINKS = 40;

/** Absolute paths on the caller's machine. */
export interface HostPaths {
  /** Programs to make readable, with the libraries that are installed beside them. */
  readonly programs: string[];
  /** Single files to make readable. */
  readonly files: string[];
  /**
   * The students' files. Their folders stay hidden even inside a system folder, such as /usr/src.
   */
  readonly submissions: string[];
}

/** @returns Arguments for bubblewrap. */
export function mountsFor({ programs, files, submissions }: HostPaths): string[] {
  const settings = readdirSync('/etc').filter((name) => SYSTEM_SETTINGS.test(name));
  const privateFolders = unique(
    [homedir(), process.cwd(), ...submissions.map((path) => dirname(path))].flatMap(realPathOf),
  );
  const isShown = (path: string): boolean =>
    SYSTEM_FOLDERS.some((folder) => isInside(path, folder)) &&
    !privateFolders.some(
      (folder) =>
        isInside(path, folder) && SYSTEM_FOLDERS.some((system) => isInside(folder, system)),
    );
  const notYetShown = (paths: string[]): string[] =>
    paths.flatMap(linkChainOf).filter((path) => !isShown(path));
  const toolFiles = unique([
    ...notYetShown(programs).flatMap(installationOf),
    ...notYetShown(files),
  ]);
  const shown = [...SYSTEM_FOLDERS, ...settings.map((name) => `/etc/${name}`), ...toolFiles];
  const hidden = privateFolders.filter((folder) => shown.some((path) => isInside(folder, path)));

  const mounts = [
    ...shown
      .filter((path) => !toolFiles.some((other) => isInside(path, other)))
      .map((path) => ({ path, args: showing(path) })),
    ...hidden.map((path) => ({ path, args: ['--tmpfs', path] })),
  ];
  // A later mount covers an earlier one, so the outer ones come first.
  mounts.sort((one, other) => one.path.length - other.path.length);
  return [
    ...mounts.flatMap(({ args }) => args),
    ...hidden.flatMap((path) => ['--remount-ro', path]),
  ];
}

/**
 * The arguments that make one path visible. A symbolic link is recreated as a link, because many
 * programs find their libraries from their real path.
 */
function showing(path: string): string[] {
  const isLinkToFile =
    linkTargetOf(path) !== undefined &&
    !realPathOf(path).some((real) => lstatSync(real).isDirectory());
  return isLinkToFile
    ? ['--symlink', linkTargetOf(path) as string, path]
    : ['--ro-bind-try', path, path];
}

/** The path, and each path that its links lead through. */
function linkChainOf(path: string): string[] {
  const chain = [path];
  for (let next = linkTargetOf(path); next && chain.length < MAX_LINKS; next = linkTargetOf(next)) {
    chain.push(next);
  }
  return chain;
}

/**
 * The paths that a program needs. One in `<prefix>/bin` needs `<prefix>/lib` and similar folders.
 * If the prefix is the user's home or working folder, only the program itself is shown.
 */
function installationOf(program: string): string[] {
  const prefix = dirname(dirname(program));
  const isInstalled = /^(?:bin|shims)$/.test(basename(dirname(program)));
  const isUsersOwn = [homedir(), join(homedir(), '.local'), process.cwd()].includes(prefix);
  if (!isInstalled || isUsersOwn) return [program];
  const parts = readdirSync(prefix).filter((name) => INSTALLATION_PART.test(name));
  return parts.map((name) => join(prefix, name));
}

function linkTargetOf(path: string): string | undefined {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? resolve(realpathSync(dirname(path)), readlinkSync(path)) : undefined;
}

/** The path with its links resolved, or an empty list if there is no such file. */
function realPathOf(path: string): string[] {
  try {
    return [realpathSync(path)];
  } catch {
    return [];
  }
}

function isInside(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}

function unique(paths: string[]): string[] {
  return [...new Set(paths)];
}
