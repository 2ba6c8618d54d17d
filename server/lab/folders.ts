/** Finding and copying entrants' folders, which may hold links, pipes and sockets. */
import { cpSync, type Dirent, existsSync, lstatSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import picomatch from 'picomatch';

/**
 * Matches a glob one path segment at a time, so that links to folders are followed and a cycle of links ends.
 * Parentheses are literal, as in `Class (2B)`.
 */
export function foldersMatching(pattern: string, home: string): string[] {
  const { root } = parse(pattern);
  const names = pattern.slice(root.length).split(/[\\/]/).filter(Boolean);
  const within = (folder: string, name: string): string[] => {
    const matches = picomatch(name.replace(/[()]/g, '\\$&'));
    const found = existsSync(join(folder, name)) ? [name] : readdirSync(folder).filter((other) => matches(other));
    return found.map((other) => join(folder, other)).filter(isFolder);
  };
  const paths = names.reduce(
    (folders, name) => folders.flatMap((folder) => within(folder, name)),
    [resolve(home, root)],
  );
  return paths.filter((path) => basename(path) !== '__MACOSX').sort();
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Pipes, sockets and `.git` are left out, and links are copied as links. */
export function copyFolder(from: string, to: string, except: readonly string[] = []): void {
  const filter = (path: string): boolean => {
    const entry = lstatSync(path);
    const plain = entry.isFile() || entry.isDirectory() || entry.isSymbolicLink();
    return plain && basename(path) !== '.git' && !except.includes(path);
  };
  cpSync(realpathSync(from), to, { recursive: true, verbatimSymlinks: true, filter });
}

/** Returns sorted paths relative to `folder`. Links are not followed. */
export function filesIn(folder: string): string[] {
  const pathsOf = (entry: Dirent): string[] => {
    if (entry.isDirectory()) return filesIn(join(folder, entry.name)).map((path) => join(entry.name, path));
    return entry.isFile() ? [entry.name] : [];
  };
  return readdirSync(folder, { withFileTypes: true }).flatMap(pathsOf).sort();
}

export function removeQuietly(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A leftover in the system's temporary folder affects no result.
  }
}
