/** What Windows needs in order to start and end a program. These are pure, and so are tested on every system. */
import type { ChildProcess } from 'node:child_process';

/** A word, with any quoted parts and `^` escapes; or an operator. */
const TOKEN = /(?:"[^"]*"?|\^.|[^\s"&|()<>])+|[<>]&?|[&|()]/g;

/** cmd.exe reads a slash in a program's path as the start of a switch, so `./bot` becomes `.\bot`. Arguments are kept. */
export function lineForCmd(line: string): string {
  let isProgram = true;
  return line.replace(TOKEN, (token) => {
    const written = isProgram ? token.replaceAll('/', '\\') : token;
    isProgram = token === '&' || token === '|' || (isProgram && token === '(');
    return written;
  });
}

/** The files that a path such as `./bot` may stand for, in the order in which they are tried. */
export function filesNamedBy(path: string, extensions = '.COM;.EXE;.BAT;.CMD'): string[] {
  const completed = extensions
    .split(';')
    .filter(Boolean)
    .map((extension) => path + extension.toLowerCase());
  return /\.[^.\\/]+$/.test(path) ? [path, ...completed] : [...completed, path];
}

/** The arguments for `taskkill` that end a process and its descendants. None once it has exited, as its id may be reused. */
export function taskkillArgs({
  pid,
  exitCode,
  signalCode,
}: Pick<ChildProcess, 'pid' | 'exitCode' | 'signalCode'>): string[] | undefined {
  return pid !== undefined && exitCode === null && signalCode === null ? ['/pid', String(pid), '/t', '/f'] : undefined;
}
