import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import spawn from 'cross-spawn';
import { STOP_SIGNALS } from '../stop-signals.ts';
import type { SpawnArgs } from './command.ts';
import { minimalEnvironment } from './environment.ts';
import { lineForCmd, taskkillArgs } from './windows.ts';

export type Child = ChildProcessWithoutNullStreams;

const WINDOWS = process.platform === 'win32';
const groups = new Set<ProcessGroup>();
let handlersInstalled = false;

/** Kills every program when this process exits, throws or gets a signal. SIGKILL cannot be handled. */
export function endProgramsOnExit(): void {
  if (handlersInstalled) return;
  handlersInstalled = true;
  process.on('exit', () => {
    for (const group of groups) group.end();
  });
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** All the processes of one program, descendants included, over all the times that it is started. */
export class ProcessGroup {
  readonly #spawnArgs: SpawnArgs;
  readonly #folder: string;
  /** Set in the environment, so that on Linux a descendant can be found even after it leaves the process group. */
  readonly #mark = randomUUID();
  readonly #env: NodeJS.ProcessEnv;
  readonly #children = new Set<Child>();

  constructor(spawnArgs: SpawnArgs, folder: string, env: Readonly<Record<string, string>> = {}) {
    this.#spawnArgs = spawnArgs;
    this.#folder = folder;
    const inherited = spawnArgs.minimalEnv ? minimalEnvironment(folder) : process.env;
    this.#env = { ...inherited, ...env, LANTERN_PROGRAM: this.#mark };
    groups.add(this);
  }

  /** Starts the program in a new process group, which is killed when the program exits. Windows has no such groups. */
  start(): Child {
    const { file, args, shell } = this.#spawnArgs;
    const options = { cwd: this.#folder, env: this.#env, shell, detached: !WINDOWS, windowsHide: true };
    // On Windows, cross-spawn finds .exe, .cmd and .bat files and escapes their arguments. Elsewhere it is Node's `spawn`.
    const child = spawn(WINDOWS && shell ? lineForCmd(file) : file, args, options) as Child;
    // Ignore EPIPE: a program may exit without reading its input.
    child.stdin.on('error', () => {});
    child.on('exit', () => this.kill(child));
    this.#children.add(child);
    return child;
  }

  kill(child: Child): void {
    if (!this.#children.delete(child) || child.pid === undefined) return;
    if (WINDOWS) killTree(child);
    else signalKill(-child.pid);
  }

  end(): void {
    for (const child of this.#children) this.kill(child);
    groups.delete(this);
    if (process.platform === 'linux') for (const pid of processesMarked(this.#mark)) signalKill(pid);
  }
}

function killTree(child: Child): void {
  const args = taskkillArgs(child);
  if (args) spawnSync('taskkill', args, { windowsHide: true });
}

function signalKill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // The process has already exited.
  }
}

function processesMarked(mark: string): number[] {
  const isMarked = (pid: string): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`LANTERN_PROGRAM=${mark}`);
    } catch {
      // The process has exited, or belongs to another user.
      return false;
    }
  };
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && isMarked(name))
    .map(Number);
}
