import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { packageFile } from '../../server/package-files.ts';

async function runTool(script: string[], args: string[], cwd: string) {
  const env = { ...process.env, NO_COLOR: '1' };
  const run = promisify(execFile)(process.execPath, [packageFile('node_modules', ...script), ...args], { cwd, env });
  const { code = 0, stdout, stderr } = await run.catch((failure) => failure);
  return { code, text: stdout + stderr };
}

/** Runs the tests of a game's project. */
export const testProject = (folder: string) =>
  runTool(['vitest', 'vitest.mjs'], ['run', '--no-isolate', '--maxWorkers=1', '--testTimeout=60000'], folder);

export const checkTypes = (folder: string) => runTool(['typescript', 'bin', 'tsc'], [], folder);
