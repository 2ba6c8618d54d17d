import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { scaleSchema } from '../../lab/grades/grade-scale.ts';
import { PLAN_VALUES } from '../../lab/plan-file.ts';
import { gameOption, gameOptions, parseWith, wholeNumber } from '../values.ts';

export function addTournament(program: Command): void {
  program
    .command('tournament')
    .description('rank programs on the same seeds, in Pacman or another game')
    .argument('<file>', 'a zip or a folder of submissions, or a YAML file of entrants, mazes and seeds')
    .addOption(gameOption('pacman, wumpus, hangman, lemmings or a game of your own; otherwise pacman'))
    .option('--options <json>', 'the game’s options, such as "{variant: castle}"', gameOptions)
    .option('--players <number>', 'in other games than Pacman: the entrant and built-in bots', asKey('players'))
    .option('--seeds <count>', 'a count, or seeds with commas between them; otherwise 10', asKey('seeds'))
    .option('--mazes <list>', 'files or built-in names, with commas between them; otherwise classic', asKey('mazes'))
    .option('--ghosts <list>', 'a count, or built-in bots with commas between them', asKey('ghosts'))
    .option('--max-turns <number>', 'end a match after this turn; otherwise 2000 in Pacman, or 5000', asKey('maxturns'))
    .option('--timeout <ms>', 'the time for an answer; otherwise 1000', asKey('timeout'))
    .option('--build-timeout <seconds>', 'the time for a build; otherwise 120', asKey('buildtimeout'))
    .option('--letters <five>', 'the programs’ letters for left, right, up, down and none', asKey('letters'))
    .option('--layout <name>', 'moodle, canvas, github or plain; otherwise told from the names', asKey('layout'))
    .option('--title <text>', 'the title of the results', asKey('title'))
    .option('--sandbox', 'confine builds and programs with bubblewrap, or fail')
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

/** Reads a flag as its key in a tournament's file is read. */
function asKey(key: keyof typeof PLAN_VALUES): (text: string) => unknown {
  return (text) => parseWith<unknown>(PLAN_VALUES[key], text);
}
