import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { scaleSchema } from '../../lab/grade-scale.ts';
import { parseWith, wholeNumber } from '../values.ts';

export function addTournament(program: Command): void {
  program
    .command('tournament')
    .description('rank Pacman programs on the same mazes and seeds')
    .argument('<file>', 'a YAML file of entrants, mazes and seeds')
    .option('--jobs <number>', 'matches side by side', wholeNumber(1, 1024), availableParallelism())
    .option('--out <folder>', 'where the results go; otherwise FILE-results, beside the file')
    .option('--grades <scale>', 'the grades of built-in bots; otherwise "smart-random=5,expert=10"', (text) =>
      parseWith(scaleSchema, text),
    )
    .option('--show', 'then serve the results, the replays and a final, for a projector')
    .option('--port <number>', 'the port of --show, or 0 for any free one', wholeNumber(0, 65_535), 0)
    .option('--no-open', 'with --show, do not open the browser')
    .action(async (path, flags) => {
      const run = await (await import('../../lab/tournament.ts')).runTournament(path, flags);
      if (flags.show) await (await import('../show-tournament.ts')).showTournament(run, flags);
    });
}
