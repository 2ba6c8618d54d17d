// Type-checks the code in the authors' pages against the built package.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeDocsProject } from './docs-project.js';

const tsc = join(import.meta.dirname, '..', 'node_modules', 'typescript', 'bin', 'tsc');
const folder = mkdtempSync(join(tmpdir(), 'lantern-docs-'));
try {
  writeDocsProject(folder);
  const jsx = ['--jsx', 'react-jsx', '--jsxImportSource', 'preact'];
  process.exitCode = spawnSync(process.execPath, [tsc, ...jsx], { cwd: folder, stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
