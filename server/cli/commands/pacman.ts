import { type Command, InvalidArgumentError, Option } from 'commander';
import { MOST_GHOSTS } from '../../../shared/games/pacman/options.ts';
import { UsageError } from '../../failure.ts';
import type { Contender } from '../../games/pacman/headless.ts';
import { openLiveRoom } from '../../games/pacman/live.ts';
import { readLetters } from '../../games/pacman/program-format.ts';
import { playSeries } from '../../games/pacman/series.ts';
import { DEFAULT_OPTIONS, type SetupFlags, setUpMatch } from '../../games/pacman/setup.ts';
import { endProgramsOnExit } from '../../programs/process-group.ts';
import { checkReplayPath } from '../../replays/files.ts';
import { announce, launch } from '../launch.ts';
import { type ProgramFlags, withProgramFlags } from '../program-flags.ts';
import { type ServeFlags, withServeFlags } from '../serve-flags.ts';
import { nonEmptyText, seedOption, wholeNumber } from '../values.ts';

interface Flags extends SetupFlags, ProgramFlags, ServeFlags {
  readonly games: number;
  readonly json: boolean;
  readonly seed: number;
  readonly record?: string;
}

export function addPacman(program: Command): void {
  const command = program
    .command('pacman')
    .allowExcessArguments()
    .description('play Pacman with people, built-in bots and programs of your own')
    .option('-l, --maze <maze>', 'a maze file, or a built-in maze', DEFAULT_OPTIONS.maze)
    .option('-p, --pacman <who>', 'KEYSARROWS, KEYSWASD, KEYSIJKL, a built-in bot, or a command', 'KEYSARROWS')
    .option('--ghosts <number>', 'how many ghosts; also written -nf', wholeNumber(0, MOST_GHOSTS), 0)
    .option('-f, --ghost <I WHO>', 'who plays ghost I, from 1; the rest are smart-random', ghostSeating)
    .option('--headless', 'play as fast as the bots answer, with no server', false)
    .addOption(
      new Option('--games <number>', 'play this many, on successive seeds')
        .argParser(wholeNumber(1, 1_000_000))
        .default(1)
        .implies({ headless: true }),
    )
    .addOption(new Option('--json', 'print one JSON object for each game').default(false).implies({ headless: true }))
    .addOption(seedOption())
    .option(
      '--max-turns <number>',
      'end a match unfinished after this turn',
      wholeNumber(1, 1_000_000),
      DEFAULT_OPTIONS.maxTurns,
    )
    .option(
      '--timeout <ms>',
      'time for an answer; the first has five times as long',
      wholeNumber(1, 60_000),
      DEFAULT_OPTIONS.timeout,
    )
    .option(
      '--pace <ms>',
      'least time between turns of a live match or a replay',
      wholeNumber(20, 2000),
      DEFAULT_OPTIONS.pace,
    )
    .option('--letters-of <seat=five>', 'the letters of one seat’s program, as in ghost1=EDCBN', seatLetters)
    .option('--persistent-seat <seat>', 'keep only this seat’s program running; may be repeated', seatList)
    .option('--record <file>', 'save the replay; with --games, one file for each seed', nonEmptyText);
  withServeFlags(withProgramFlags(command), { ephemeral: true }).action(run);
}

function ghostSeating(text: string, earlier: Flags['ghost']): Flags['ghost'] {
  const [, number, who] = /^(\d+) (?!-)(.*\S.*)$/s.exec(text) ?? [];
  if (!who || Number(number) < 1)
    throw new InvalidArgumentError('Give a ghost’s number, from 1, and who plays it, as in -f 1 KEYSWASD.');
  if (earlier?.[Number(number)]) throw new InvalidArgumentError(`Ghost ${number} is named twice.`);
  return { ...earlier, [Number(number)]: who };
}

function seatLetters(text: string, earlier: Flags['lettersOf']): Flags['lettersOf'] {
  const [, seat, typed = ''] = /^(\w+)=(.*)$/.exec(text) ?? [];
  const letters = readLetters(typed);
  if (!seat || !letters) throw new InvalidArgumentError('Give a seat and five different letters, as in ghost1=EDCBN.');
  return { ...earlier, [seat.toLowerCase()]: letters };
}

function seatList(seat: string, earlier: Flags['persistentSeat']): Flags['persistentSeat'] {
  return [...(earlier ?? []), seat.toLowerCase()];
}

async function run(flags: Flags, { args }: Command): Promise<void> {
  if (args.length > 0)
    throw new UsageError(`"${args[0]}" belongs to no flag. Put a command in quotes, as in -p "python3 bot.py".`);
  const { options, assignments } = await setUpMatch(flags);
  endProgramsOnExit();
  if (flags.headless) return playSeries({ options, contenders: assignments as Contender[], ...flags });
  if (flags.record) checkReplayPath(flags.record);
  const running = await launch(flags);
  const code = await openLiveRoom(running.server.localLink, options, assignments, flags);
  await announce(running, flags, `r/${code}`);
}
