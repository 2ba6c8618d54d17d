/** Finds the interpreters and compilers, once each. */
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { Failure } from '../../failure.ts';

const WINDOWS = process.platform === 'win32';
const NAMES = {
  python: WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python'],
  cc: ['cc', 'gcc', 'clang'],
  'c++': ['c++', 'g++', 'clang++'],
  javac: ['javac'],
  java: ['java'],
};
type Tool = keyof typeof NAMES;

interface Installed {
  readonly path: string;
  /** The folders that it needs to read. */
  readonly homes: readonly string[];
}

const known = new Map<Tool, Installed | undefined>();

/** Throws a `Failure` if the tool is not installed. */
export function toolPath(tool: Tool): string {
  const path = installed(tool)?.path;
  if (!path) throw new Failure(`${NAMES[tool][0]} is not installed on this machine`);
  return path;
}

/** What a sandbox must show, for tools that are installed outside the system's folders. */
export function toolHomes(): string[] {
  return [process.execPath, ...(['python', 'javac', 'java'] as const).flatMap((tool) => installed(tool)?.homes ?? [])];
}

function installed(tool: Tool): Installed | undefined {
  if (!known.has(tool)) known.set(tool, locate(tool));
  return known.get(tool);
}

function locate(tool: Tool): Installed | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  const paths = NAMES[tool]
    .flatMap((name) => folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)))
    .filter((path) => existsSync(path));
  for (const path of paths) {
    const found = tool === 'python' ? realPython(path) : tool.startsWith('java') ? realJava(path) : { path, homes: [] };
    if (found) return found;
  }
  return undefined;
}

/** A version manager's stand-in needs the user's environment, and is slow to start. */
function realPython(path: string): Installed | undefined {
  const script = 'import sys, json; print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))';
  const { status, stdout } = spawnSync(path, ['-I', '-c', script], { encoding: 'utf8', timeout: 30_000 });
  if (status !== 0) return undefined;
  const [real = path, ...homes]: string[] = JSON.parse(stdout);
  return { path: real, homes };
}

function realJava(path: string): Installed {
  const real = realpathSync(path);
  const home = dirname(dirname(real));
  return existsSync(join(home, 'lib', 'modules')) ? { path: real, homes: [home] } : { path, homes: [] };
}
