import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that holds these files until the test ends. Returns a function that gives paths in it. */
export function folderWith(files: Record<string, string>) {
  // A child reports the real path, and the temporary folder is behind a link on macOS and has a short name on Windows.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'lantern-test-')));
  // Windows keeps a folder locked for a moment after a process that used it has ended.
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return (name = '') => join(folder, name);
}
