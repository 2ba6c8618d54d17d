import { readFileSync } from 'node:fs';
import { lantern } from './cli.ts';
import { folderWith } from './folder.ts';

/** Five pellets in a row, and two ghosts who are shut in. */
export const CORRIDOR = '########\n#Pooooo#\n########\n#.H..H.#\n########\n';

/** A command that runs a script with the Node that runs the tests. */
export const node = (script: string) => `"${process.execPath}" ${script}`;

/** A student's folder, with `maze.txt` unless `files` has one. */
export function labWith(files = {}) {
  const path = folderWith({ 'maze.txt': CORRIDOR, ...files });
  return {
    path,
    read: (name) => readFileSync(path(name), 'utf8'),
    pacman: (...args) => lantern(['pacman', '-l', 'maze.txt', ...args], '', path()),
    /** One headless game: its JSON, and the report on standard error. */
    async game(...args) {
      const { code, stdout, stderr } = await this.pacman('--headless', '--json', ...args);
      if (code !== 0) throw new Error(stderr);
      return { ...JSON.parse(stdout), stderr };
    },
  };
}

/** A process that has been killed may linger as a zombie until something reaps it. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
