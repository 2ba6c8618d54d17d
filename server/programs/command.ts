/** Resolves a typed command to arguments for `spawn`, or explains why it cannot be run. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { filesNamedBy } from './windows.ts';

/** A line for the shell, or words that the user's shell has already split. */
export type CommandLine = string | readonly string[];

export interface SpawnArgs {
  readonly file: string;
  readonly args: readonly string[];
  readonly shell: boolean;
  /** Withhold the user's environment. */
  readonly minimalEnv?: boolean;
}

/** A program that is known to exist. It is plain JSON, so that it can be sent to a worker process. */
export interface Program {
  /** The command line, for display. */
  readonly command: string;
  readonly spawnArgs: SpawnArgs;
  /** The working directory. */
  readonly folder: string;
  /** Keep one process running for the whole match, instead of starting one for each turn. */
  readonly persistent: boolean;
}

const WINDOWS = process.platform === 'win32';
/** A line with none of the shell's special characters. */
const PLAIN = /^[\w ./+:@,-]+$/;
/** A word that the shell would expand or interpret, and that therefore cannot be checked. */
const SHELL_ONLY = /[$`=(){}<>|&;*?~%!]/;
const SCRIPT = /\.(py|[cm]?js|ts|rb|pl|php|lua|sh|jar|java|exe)$/i;
const MAX_SCRIPT_BYTES = 1024 * 1024;

/** Throws a `Failure` if the program, or the script that is its first argument, does not exist. */
export function findProgram(
  command: CommandLine,
  { folder, persistent }: Pick<Program, 'folder' | 'persistent'>,
): Program {
  return { command: formatCommand(command), spawnArgs: resolveCommand(command, folder), folder, persistent };
}

function formatCommand(command: CommandLine): string {
  return tidyLine(typeof command === 'string' ? command : command.join(' '));
}

/** A line without special characters is started directly, because a shell doubles the cost of a small program's turn. */
function resolveCommand(command: CommandLine, folder: string): SpawnArgs {
  const words = typeof command === 'string' ? wordsOf(command) : command;
  const [program = '', ...args] = words;
  const missing = (name: string): Failure =>
    new Failure(
      `"${tidyLine(name)}" was not found, so "${formatCommand(command)}" cannot be run in ${tidyLine(folder)}.`,
    );

  const canCheck = typeof command !== 'string' || !SHELL_ONLY.test(program);
  const path = canCheck ? locate(program, folder) : '';
  const advice = canCheck && !WINDOWS ? explainNotRunnable(program, path, folder) : undefined;
  if (advice) throw new Failure(tidyLine(`"${program}" cannot be run. ${advice}`));
  if (path === undefined) throw missing(program);
  const isFile = /[\\/]/.test(path);
  const [script = ''] = args;
  if (isFile && isScriptName(script) && !existsSync(resolve(folder, script))) throw missing(script);

  const needsShell = typeof command === 'string' && (!isFile || !PLAIN.test(command));
  return needsShell ? { file: command, args: [], shell: true } : { file: program, args, shell: false };
}

function isScriptName(word: string): boolean {
  return SCRIPT.test(word) && !SHELL_ONLY.test(word) && !word.startsWith('-');
}

/** Returns advice if `program` names a file that exists but cannot be executed as typed. */
function explainNotRunnable(program: string, located: string | undefined, folder: string): string | undefined {
  const path = resolve(folder, program);
  if (!program || !existsSync(path)) return undefined;
  const interpreter = `name its interpreter, as in "python3 ${program}"`;
  if (!program.includes('/')) return located === undefined ? `Write ./${program}, or ${interpreter}.` : undefined;
  const entry = statSync(path);
  if (entry.isDirectory()) return 'It is a folder.';
  if ((entry.mode & 0o111) === 0) return `Compile it, give it "chmod +x", or ${interpreter}.`;
  const windowsScript = entry.size < MAX_SCRIPT_BYTES && /^#!.*\r/.test(readFileSync(path, 'latin1'));
  return windowsScript ? `Its first line has a Windows line end. Save it with LF, or ${interpreter}.` : undefined;
}

/** An approximate split, used to check the first two words. Any line with quotes is split by the shell when it runs. */
function wordsOf(line: string): string[] {
  const word = WINDOWS ? /(?:"[^"]*"|[^\s"])+/g : /(?:"[^"]*"|'[^']*'|\\.|[^\s"'])+/g;
  const unquote = WINDOWS ? /"([^"]*)"/g : /"([^"]*)"|'([^']*)'|\\(.)/g;
  return (line.match(word) ?? []).map((text) => text.replace(unquote, WINDOWS ? '$1' : '$1$2$3'));
}

/** Returns the program's path, its bare name if it is a shell built-in, or undefined if it is not found. */
function locate(program: string, cwd: string): string | undefined {
  if (WINDOWS && /^(cd|echo|set|call|type|exit)$/i.test(program)) return program;
  if (WINDOWS && /[\\/]/.test(program)) {
    return filesNamedBy(resolve(cwd, program), process.env.PATHEXT).find(
      (path) => existsSync(path) && statSync(path).isFile(),
    );
  }
  const [file, args] = WINDOWS ? ['where', [program]] : ['sh', ['-c', 'command -v -- "$1"', 'sh', program]];
  const { status, stdout } = spawnSync(file, args, { cwd, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}
