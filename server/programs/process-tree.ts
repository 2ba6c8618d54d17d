/** Starting a program so that it, and all that it starts, can be ended. */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import type { Launch } from './command.ts';

export type Child = ChildProcessWithoutNullStreams;

const families = new Set<Family>();
let watching = false;

/** However this process ends, short of SIGKILL, no program outlives it. */
export function endProgramsOnExit(): void {
  if (watching) return;
  watching = true;
  process.on('exit', () => {
    for (const family of families) family.end();
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** The processes of one program, over all its runs. */
export class Family {
  readonly #launch: Launch;
  readonly #folder: string;
  /** Every descendant inherits this, even one that leaves its process group. */
  readonly #mark = randomUUID();
  readonly #env = { ...process.env, LANTERN_PROGRAM: this.#mark };
  readonly #children = new Set<Child>();

  constructor(launch: Launch, folder: string) {
    this.#launch = launch;
    this.#folder = folder;
    families.add(this);
  }

  /** When the child exits, whatever it left running is ended. */
  start(): Child {
    const { file, args, shell } = this.#launch;
    const detached = process.platform !== 'win32';
    const child = spawn(file, args, { cwd: this.#folder, env: this.#env, shell, detached, windowsHide: true });
    // A program need not read its input.
    child.stdin.on('error', () => {});
    child.on('exit', () => this.kill(child));
    this.#children.add(child);
    return child;
  }

  kill(child: Child): void {
    if (!this.#children.delete(child) || child.pid === undefined) return;
    if (process.platform !== 'win32') signalKill(-child.pid);
    else if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  }

  end(): void {
    for (const child of this.#children) this.kill(child);
    families.delete(this);
    if (process.platform === 'linux') for (const pid of processesMarked(this.#mark)) signalKill(pid);
  }
}

function signalKill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

function processesMarked(mark: string): number[] {
  const isMarked = (pid: string): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`LANTERN_PROGRAM=${mark}`);
    } catch {
      // It has ended, or is another user's.
      return false;
    }
  };
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && isMarked(name))
    .map(Number);
}
