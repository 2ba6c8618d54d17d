import { tidyLine } from '../../shared/text.ts';
import { Family } from '../programs/process-tree.ts';
import { afterReading, endingOf, hangUp, tailOf } from '../programs/runner.ts';

const KEPT_OUTPUT = 300;
/** How long the last of its output may take to arrive once it has exited. */
const DRAIN_MS = 100;

/** Runs a build command in `folder`. It gives the reason if that fails. */
export function build(command: string, folder: string, timeoutMs: number): Promise<string | undefined> {
  const family = new Family({ file: command, args: [], shell: true }, folder);
  const child = family.start();
  const output = tailOf([child.stdout, child.stderr], KEPT_OUTPUT);
  child.stdin.end();
  return new Promise((resolve) => {
    const finish = (ending: string | null): void => {
      clearTimeout(timer);
      family.end();
      hangUp(child);
      resolve(ending ? tidyLine(`build failed: it ${ending}. ${output()}`) : undefined);
    };
    const timer = setTimeout(() => finish(`took over ${timeoutMs / 1000} s`), timeoutMs);
    child.on('error', ({ message }) => finish(`could not be started (${message})`));
    child.on('exit', (code, signal) =>
      afterReading(DRAIN_MS, () => finish(code === 0 ? null : endingOf(code, signal))),
    );
  });
}
