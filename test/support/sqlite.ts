import { execFileSync } from 'node:child_process';
import { packageFile } from '../../server/package-files.ts';

/** Runs SQL in another process, because libsql holds a file until its thread ends. */
export function runSqlite(file: string, statement: string) {
  const script = `new (require('libsql'))(process.argv[1]).exec(process.argv[2])`;
  execFileSync(process.execPath, ['-e', script, file, statement], { cwd: packageFile() });
}
