import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { wholeNumber } from '../values.ts';

export function addTournament(program: Command): void {
  program
    .command('tournament')
    .description('rank Pacman programs on the same mazes and seeds')
    .argument('<file>', 'a YAML file of entrants, mazes and seeds')
    .option('--jobs <number>', 'matches side by side', wholeNumber(1, 1024), availableParallelism())
    .option('--out <folder>', 'where the results go; otherwise FILE-results, beside the file')
    .action(async (path, flags) => (await import('../../lab/tournament.ts')).runTournament(path, flags));
}
