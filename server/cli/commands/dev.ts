import type { Command } from 'commander';
import { LOOPBACK } from '../../net/http/loopback.ts';
import { explainListenError, isDesktopTerminal, openBrowser } from '../launch.ts';
import { wholeNumber } from '../values.ts';

/** Not that of `serve`, so that a party can run beside it. */
const PORT = 3100;

export function addDev(program: Command): void {
  program
    .command('dev')
    .description('play a game that you are writing on several screens in one tab, and follow each edit')
    .argument('[path]', 'the game’s folder, or its module', '.')
    .option('--port <number>', 'port to listen on, or 0 for any free one', wholeNumber(0, 65_535), PORT)
    .option('--no-open', 'do not open the browser')
    .action(dev);
}

async function dev(path: string, { port, open }: { readonly port: number; readonly open: boolean }): Promise<void> {
  // Imported lazily, so that no other command loads any of it.
  const { startDev } = await import('../../dev/start.ts');
  const link = await startDev(path, port, console.log).catch((error) => {
    throw explainListenError(error, { port, host: LOOPBACK });
  });
  console.log(`Open ${link}\nSave a file to see it there. Ctrl-C stops.`);
  if (open && isDesktopTerminal()) await openBrowser(link);
}
