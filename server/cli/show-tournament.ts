/** `lantern tournament --show`: serves a finished tournament until Ctrl-C. */
import { Games } from '../game-catalogue.ts';
import { withBuiltIn } from '../games/load-games.ts';
import type { FinishedRun } from '../lab/grades/measure-scale.ts';
import { showOf } from '../lab/results/show.ts';
import { LOOPBACK } from '../net/http/loopback.ts';
import { readSite } from '../net/http/pages.ts';
import { serveShow } from '../net/show-server.ts';
import { packageFile } from '../package-files.ts';
import { STOP_SIGNALS } from '../stop-signals.ts';
import { explainListenError, isDesktopTerminal, openBrowser } from './launch.ts';

export async function showTournament(run: FinishedRun, { port, open }: { port: number; open: boolean }): Promise<void> {
  const games = withBuiltIn([run.game]);
  const site = readSite(packageFile('dist', 'web'), games);
  const link = await serveShow({ port, site, games: new Games(games), ...showOf(run) }).catch((error) => {
    throw explainListenError(error, { port, host: LOOPBACK });
  });
  // The tournament's own listeners would say that it was cut short.
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, () => process.exit());
  console.error(`The show is at ${link}, on this machine only. Ctrl-C ends it.`);
  if (open && isDesktopTerminal()) await openBrowser(link);
}
