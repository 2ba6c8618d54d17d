/** Tells a program that answers one turn from one that loops over turns, by trying it. */
import type { SpawnArgs } from './command.ts';
import { ProcessGroup } from './process-group.ts';
import { closePipes, MAX_OUTPUT, setTimeoutAfterIo } from './runner.ts';

/** A loop that misses the end of its input may print for ever. */
const MAX_LINES = 40;

interface Probe {
  readonly spawnArgs: SpawnArgs;
  /** Makes a copy of the program's folder, which it may change. */
  freshFolder(): string;
  /** The input of a turn, from 1. */
  turnText(turn: number): string;
  /** The longest wait for one line. */
  readonly waitMs: number;
}

/**
 * Given two turns and then the end of its input, a program that answers once usually prints one line, which settles it
 * with no wait. More lines may be a loop's answers, or debugging. So it is then given a turn for each line that it prints,
 * with its input left open, and only a loop can print more than it did before.
 */
export async function loops(probe: Probe): Promise<boolean> {
  const lines = await countLines(probe, MAX_LINES, false);
  return lines > 1 && (await countLines(probe, lines + 1, true)) > lines;
}

/** Resolves when the program has printed `enough` lines, has ended or has fallen silent. */
function countLines(
  { spawnArgs, freshFolder, turnText, waitMs }: Probe,
  enough: number,
  inStep: boolean,
): Promise<number> {
  const group = new ProcessGroup(spawnArgs, freshFolder());
  const child = group.start();
  let [lines, characters, partial] = [0, 0, ''];
  return new Promise((resolve) => {
    let finished = false;
    const finish = (): void => {
      if (finished) return;
      finished = true;
      clearTimeout(timer);
      group.end();
      closePipes(child);
      resolve(lines);
    };
    const timer = setTimeoutAfterIo(waitMs, finish);
    child.stderr.resume();
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      const parts = (partial + text).split('\n');
      partial = parts.pop() ?? '';
      const printed = parts.filter((line) => line.trim()).length;
      characters += text.length;
      // A flood is not a loop's answers.
      if (inStep && (printed > MAX_LINES || characters > MAX_OUTPUT)) return finish();
      // In step, lines that come together answer one turn.
      lines = Math.min(enough, lines + (inStep ? Math.min(printed, 1) : printed));
      if (lines === enough || partial.length > MAX_OUTPUT) return finish();
      if (printed === 0) return;
      timer.refresh();
      if (inStep) child.stdin.write(turnText(lines + 1));
    });
    child.on('error', finish).on('close', finish);
    if (inStep) child.stdin.write(turnText(1));
    else child.stdin.end(turnText(1) + turnText(2));
  });
}
