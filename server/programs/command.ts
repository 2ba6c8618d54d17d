/** From a command as a user typed it to something that can be started, or a word on why it cannot. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';

/** A line for the shell, or words that the user's shell has already split. */
export type CommandLine = string | readonly string[];

export interface Launch {
  readonly file: string;
  readonly args: readonly string[];
  readonly shell: boolean;
}

const WINDOWS = process.platform === 'win32';
/** A line with none of the shell's special characters. */
const PLAIN = /^[\w ./+:@,-]+$/;
/** A word whose meaning only the shell knows. */
const SHELL_ONLY = /[$`=(){}<>|&;*?~%!]/;
const SCRIPT = /\.(py|[cm]?js|ts|rb|pl|php|lua|sh|jar|java|exe)$/i;
const LARGEST_SCRIPT = 1024 * 1024;

export function shown(command: CommandLine): string {
  return tidyLine(typeof command === 'string' ? command : command.join(' '));
}

/**
 * Checks that the program is there, and the script that it is given. A plain line is then started without a shell,
 * which would cost as much again as a small program does.
 */
export function prepareLaunch(command: CommandLine, folder: string): Launch {
  const words = typeof command === 'string' ? wordsOf(command) : command;
  const [program = '', ...args] = words;
  const missing = (name: string): Failure =>
    new Failure(`"${tidyLine(name)}" was not found, so "${shown(command)}" cannot be run in ${tidyLine(folder)}.`);

  const known = typeof command !== 'string' || !SHELL_ONLY.test(program);
  const place = known ? locate(program, folder) : '';
  const advice = known && !WINDOWS ? adviceOn(program, place, folder) : undefined;
  if (advice) throw new Failure(tidyLine(`"${program}" cannot be run. ${advice}`));
  if (place === undefined) throw missing(program);
  const [script = ''] = args;
  const isFile = place.includes('/') || place.includes('\\');
  if (
    isFile &&
    SCRIPT.test(script) &&
    !SHELL_ONLY.test(script) &&
    !/^-/.test(script) &&
    !existsSync(resolve(folder, script))
  ) {
    throw missing(script);
  }
  if (WINDOWS)
    return { file: typeof command === 'string' ? command : words.map(quoted).join(' '), args: [], shell: true };
  if (typeof command !== 'string' || (isFile && PLAIN.test(command))) return { file: program, args, shell: false };
  return { file: command, args: [], shell: true };
}

/** For a file that is there, and yet would not start. */
function adviceOn(program: string, place: string | undefined, folder: string): string | undefined {
  const path = resolve(folder, program);
  if (!program || !existsSync(path)) return undefined;
  const interpreter = `name its interpreter, as in "python3 ${program}"`;
  if (!program.includes('/')) return place === undefined ? `Write ./${program}, or ${interpreter}.` : undefined;
  const entry = statSync(path);
  if (entry.isDirectory()) return 'It is a folder.';
  if ((entry.mode & 0o111) === 0) return `Compile it, give it "chmod +x", or ${interpreter}.`;
  const windowsScript = entry.size < LARGEST_SCRIPT && /^#!.*\r/.test(readFileSync(path, 'latin1'));
  return windowsScript ? `Its first line has a Windows line end. Save it with LF, or ${interpreter}.` : undefined;
}

/** Good enough to find the first two words. The shell does the real splitting. */
function wordsOf(line: string): string[] {
  const word = WINDOWS ? /(?:"[^"]*"|[^\s"])+/g : /(?:"[^"]*"|'[^']*'|\\.|[^\s"'])+/g;
  const unquote = WINDOWS ? /"([^"]*)"/g : /"([^"]*)"|'([^']*)'|\\(.)/g;
  return (line.match(word) ?? []).map((text) => text.replace(unquote, WINDOWS ? '$1' : '$1$2$3'));
}

function quoted(word: string): string {
  return /^[\w./\\:-]+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`;
}

/** The program's path, its bare name if it is one of the shell's own words, or nothing. */
function locate(program: string, cwd: string): string | undefined {
  if (WINDOWS && /^(cd|echo|set|call|type|exit)$/i.test(program)) return program;
  if (WINDOWS && /[\\/]/.test(program)) {
    return ['', '.exe', '.cmd', '.bat'].map((ending) => resolve(cwd, program + ending)).find(existsSync);
  }
  const [file, args] = WINDOWS ? ['where', [program]] : ['sh', ['-c', 'command -v -- "$1"', 'sh', program]];
  const { status, stdout } = spawnSync(file, args, { cwd, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}
