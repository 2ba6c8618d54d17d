/** Running rolldown, with its errors as lines that name a file and a line. */
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { InputOptions, OutputChunk, OutputOptions, RolldownLog } from 'rolldown';
import { Failure } from '../failure.ts';

export interface Bundle {
  readonly code: string;
  /** As JSON, if a source map was asked for. */
  readonly map: string | undefined;
  readonly warnings: readonly string[];
}

/** A module that cannot be imported where it is. A plugin throws it. */
export class BadImport extends Error {
  constructor(folder: string, importer: string, specifier: string, why: string) {
    const lines = existsSync(importer) ? readFileSync(importer, 'utf8').split('\n') : [];
    const isIt = (line: string): boolean =>
      !/^\s*(im|ex)port type /.test(line) && [`'${specifier}'`, `"${specifier}"`].some((text) => line.includes(text));
    super(`${shortPath(folder, importer)}:${Math.max(0, lines.findIndex(isIt)) + 1}: ${why}`);
  }
}

/** Makes one ES module, in memory. A mistake in the sources is thrown as a `Failure`. */
export async function bundle(input: InputOptions & { cwd: string }, output: OutputOptions): Promise<Bundle> {
  // Imported lazily, so that a server never loads its native code.
  const { rolldown } = await import('rolldown');
  const logs: RolldownLog[] = [];
  const fail = (errors: readonly RolldownLog[]): Failure =>
    new Failure(errors.map((error) => describe(error, input.cwd)).join('\n'));
  const build = await rolldown({
    ...input,
    checks: { pluginTimings: false },
    onLog: (level, log) => void (level === 'warn' && logs.push(log)),
  });
  const made = await build
    .generate({ ...output, format: 'esm', codeSplitting: false })
    .catch((error) => Promise.reject(fail(error.errors ?? [error])))
    .finally(() => build.close());
  // Rolldown would leave such an import in the bundle, where it fails only when the game is loaded.
  const unresolved = logs.filter(({ code }) => code === 'UNRESOLVED_IMPORT');
  if (unresolved.length > 0) throw fail(unresolved);
  const { code, map }: OutputChunk = made.output[0];
  return { code, map: map?.toString(), warnings: logs.map((log) => describe(log, input.cwd)) };
}

function describe(log: RolldownLog, folder: string): string {
  if (log instanceof BadImport) return log.message;
  const { code, exporter, loc, id = loc?.file, message } = log;
  const [headline = ''] = stripVTControlCharacters(message).split('\n');
  const missing = `${JSON.stringify(exporter)} cannot be found.${isPackage(exporter ?? '.') ? ' Is it installed?' : ''}`;
  const problem = code === 'UNRESOLVED_IMPORT' ? missing : headline.replace(/^\[\w+\] /, '');
  if (!id) return problem;
  return `${shortPath(folder, id)}${loc ? `:${loc.line}:${loc.column + 1}` : ''}: ${problem}`;
}

/** Whether an import names a package or one of Node's modules. */
export function isPackage(specifier: string): boolean {
  return !/^[.#\0]/.test(specifier) && !isAbsolute(specifier);
}

/** A path from the project's folder, with the same slashes on every system. */
export function shortPath(folder: string, path: string): string {
  return relative(folder, path).replaceAll('\\', '/');
}
