/** Confines builds and programs with bubblewrap, and limits them with prlimit. */
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdtempSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { SpawnArgs } from './command.ts';
import { minimalEnvironment } from './environment.ts';

/** Memory is limited by data size, because Node and Java reserve far more address space than they use. */
const SANDBOX_LIMITS = { memoryBytes: 2 ** 30, processes: 128, fileBytes: 64 * 2 ** 20 } as const;

/** Where a program sees its own folder. */
const OWN = '/bot';
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const SETTINGS = /^(alternatives|ld\.so\.cache|java.*)$/;

/** Wraps a command so that it runs confined to its working directory. */
export type Confine = (spawnArgs: SpawnArgs) => SpawnArgs;

interface SandboxOptions {
  /** Files and folders to show besides the system's, read-only. */
  readonly shown: readonly string[];
  /** Those that must stay out of sight even if they are inside one that is shown. */
  readonly hidden: readonly string[];
  readonly scratch: string;
}

/** Tries the sandbox, and throws a `Failure` unless it runs a program and enforces the limit on processes. */
export function openSandbox({ shown, hidden, scratch }: SandboxOptions): Confine {
  if (process.platform !== 'linux') throw cannot('it needs Linux and bubblewrap');
  const walls = [
    ...['--unshare-all', '--unshare-user', '--die-with-parent', '--cap-drop', 'ALL'],
    ...mounts(shown, hidden),
    ...['--proc', '/proc', '--dev', '/dev', '--bind', '.', OWN, '--chdir', OWN],
    ...['--remount-ro', '/dev', '--remount-ro', '/'],
    ...['HOME', 'USERPROFILE', 'TMPDIR', 'TEMP', 'TMP'].flatMap((name) => ['--setenv', name, OWN]),
  ];
  const confine = ({ file, args, shell }: SpawnArgs, processes: number = SANDBOX_LIMITS.processes): SpawnArgs => {
    const { memoryBytes, fileBytes } = SANDBOX_LIMITS;
    const limits = [`--data=${memoryBytes}`, `--nproc=${processes}`, `--fsize=${fileBytes}`, '--core=0'];
    const command = shell ? ['/bin/sh', '-c', file] : [file, ...args];
    return { file: 'bwrap', args: [...walls, 'prlimit', ...limits, '--', ...command], shell: false, minimalEnv: true };
  };

  const cwd = mkdtempSync(join(scratch, 'trial-'));
  const tryFork = (processes?: number): { status: number | null; stderr: string; error?: Error } => {
    const { file, args } = confine({ file: 'true & wait', args: [], shell: true }, processes);
    return spawnSync(file, args, { cwd, env: minimalEnvironment(cwd), encoding: 'utf8', timeout: 30_000 });
  };
  const { status, stderr, error } = tryFork();
  if (error) throw cannot(`bubblewrap (bwrap) is not installed, or did not start: ${error.message}`);
  if (status !== 0) throw cannot(`bubblewrap failed: ${stderr.trim()}`);
  if (tryFork(1).status === 0) throw cannot('Linux does not limit the processes of root. Run it as an ordinary user');
  return (spawnArgs) => confine(spawnArgs);
}

function cannot(cause: string): Failure {
  return new Failure(tidyLine(`--sandbox cannot be used, so nothing was run: ${cause}.`));
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

function mounts(shown: readonly string[], hidden: readonly string[]): string[] {
  const system = SYSTEM.filter((path) => existsSync(path));
  const links = system.filter((path) => lstatSync(path).isSymbolicLink());
  const settings = readdirSync('/etc').flatMap((name) => (SETTINGS.test(name) ? join('/etc', name) : []));
  const extra = shown.filter((path) => path !== '/' && !system.some((folder) => isWithin(path, folder)));
  const bound = [...new Set([...system, ...settings, ...extra])].filter(
    (path) => !links.includes(path) && existsSync(path),
  );
  const secrets = [...new Set(hidden.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
  const outermost = secrets.filter((path) => !secrets.some((other) => other !== path && isWithin(path, other)));
  const covers = bound.flatMap((folder) => {
    const real = realpathSync(folder);
    return outermost
      .filter((path) => isWithin(path, real))
      .flatMap((path) => {
        const seen = folder + path.slice(real.length);
        return statSync(path).isDirectory()
          ? ['--tmpfs', seen, '--remount-ro', seen]
          : ['--ro-bind', '/dev/null', seen];
      });
  });
  return [
    ...bound.flatMap((path) => ['--ro-bind', path, path]),
    ...links.flatMap((path) => ['--symlink', readlinkSync(path), path]),
    ...covers,
  ];
}
