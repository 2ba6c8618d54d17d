import { tidyLine } from '../../shared/text.ts';
import type { SpawnArgs } from './command.ts';
import { ProcessGroup } from './process-group.ts';
import { closePipes, describeExit, setTimeoutAfterIo, tailOf } from './runner.ts';

const OUTPUT_TAIL_LENGTH = 300;
/** How long to wait for remaining output after the command exits. */
const DRAIN_MS = 100;

/** Runs a build command in `folder`. Resolves to the reason if it fails, and to undefined if it succeeds. */
export function build(command: SpawnArgs, folder: string, timeoutMs: number): Promise<string | undefined> {
  const group = new ProcessGroup(command, folder);
  const child = group.start();
  const output = tailOf([child.stdout, child.stderr], OUTPUT_TAIL_LENGTH);
  child.stdin.end();
  return new Promise((resolve) => {
    const finish = (ending: string | null): void => {
      clearTimeout(timer);
      group.end();
      closePipes(child);
      resolve(ending ? tidyLine(`build failed: it ${ending}. ${output()}`) : undefined);
    };
    const timer = setTimeout(() => finish(`took over ${timeoutMs / 1000} s`), timeoutMs);
    child.on('error', ({ message }) => finish(`could not be started (${message})`));
    child.on('exit', (code, signal) =>
      setTimeoutAfterIo(DRAIN_MS, () => finish(code === 0 ? null : describeExit(code, signal))),
    );
  });
}
