import { type Command, InvalidArgumentError, Option } from 'commander';
import { pacman } from '../../../shared/games/pacman/game.ts';
import { MOST_GHOSTS, type Options } from '../../../shared/games/pacman/options.ts';
import type { KeySet } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { tidyLine } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import type { Contender } from '../../games/pacman/headless.ts';
import { mazeOption } from '../../games/pacman/maze-option.ts';
import { endProgramsOnExit } from '../../programs/process-tree.ts';
import { findProgram } from '../../programs/program-player.ts';
import { type ServeFlags, withServeFlags } from '../launch.ts';
import { playGames } from '../pacman-headless.ts';
import { playLive, type Sitter } from '../pacman-live.ts';
import { type ProgramFlags, withProgramFlags } from '../program-flags.ts';
import { seedOption, someText, wholeNumber } from '../values.ts';

interface Flags extends ProgramFlags, ServeFlags {
  readonly maze: string;
  readonly pacman: string;
  readonly ghosts: number;
  readonly ghost?: Readonly<Record<number, string>>;
  readonly headless: boolean;
  readonly games: number;
  readonly json: boolean;
  readonly seed: number;
  readonly maxTurns: number;
  readonly timeout: number;
  readonly pace: number;
  readonly record?: string;
}

const KEYS: Readonly<Record<string, KeySet>> = { KEYSARROWS: 'arrows', KEYSWASD: 'wasd', KEYSIJKL: 'ijkl' };
const USUAL = pacman.options.parse({});

export function addPacman(program: Command): void {
  const command = program
    .command('pacman')
    .allowExcessArguments()
    .description('play Pacman with people, built-in bots and programs of your own')
    .option('-l, --maze <maze>', 'a maze file, or a built-in maze', USUAL.maze)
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
    .option('--max-turns <number>', 'end a match unfinished after this turn', wholeNumber(1, 1_000_000), USUAL.maxTurns)
    .option(
      '--timeout <ms>',
      'time for an answer; the first has five times as long',
      wholeNumber(1, 60_000),
      USUAL.timeout,
    )
    .option('--pace <ms>', 'least time between turns of a live match or a replay', wholeNumber(20, 2000), USUAL.pace)
    .option('--record <file>', 'save the replay; with --games, one file for each seed', someText);
  withServeFlags(withProgramFlags(command), { passing: true }).action((flags: Flags) => run(flags, command));
}

function ghostSeating(text: string, earlier: Flags['ghost']): Flags['ghost'] {
  const [, number, who] = /^(\d+) (?!-)(.*\S.*)$/s.exec(text) ?? [];
  if (!who || Number(number) < 1)
    throw new InvalidArgumentError('Give a ghost’s number, from 1, and who plays it, as in -f 1 KEYSWASD.');
  if (earlier?.[Number(number)]) throw new InvalidArgumentError(`Ghost ${number} is named twice.`);
  return { ...earlier, [Number(number)]: who };
}

async function run(flags: Flags, command: Command): Promise<void> {
  const usage = (message: string): never => command.error(`error: ${tidyLine(message)}`);
  const { ghosts, ghost = {}, maxTurns, timeout, pace } = flags;
  if (command.args.length > 0)
    usage(`"${command.args[0]}" belongs to no flag. Put a command in quotes, as in -p "python3 bot.py".`);
  const beyond = Object.keys(ghost).find((number) => Number(number) > ghosts);
  if (beyond) usage(`-f ${beyond} names a ghost that is not there. Add -nf ${beyond}.`);
  const options: Options = { ...USUAL, maze: mazeOption(flags.maze), ghosts, maxTurns, timeout, pace };
  const preview = pacman.preview(options);
  if (preview instanceof Refusal) throw new Failure(preview.message);

  const sitters = pacman.seats(options).map(({ id, bots }, index): Sitter => {
    const who = index === 0 ? flags.pacman : (ghost[index] ?? 'smart-random');
    const [keys, bot] = [KEYS[who.toUpperCase()], who.toLowerCase()];
    if (keys && flags.headless)
      usage(`${id} is on the keyboard, and a headless match has none. Give it a bot or a command.`);
    if (keys) return { keys };
    if (bots.includes(bot)) return bot;
    if (Object.hasOwn(pacman.bots, bot)) usage(`the bot ${bot} cannot play ${id}. These can: ${bots.join(', ')}.`);
    return findProgram(who, { ...flags, folder: process.cwd() });
  });
  const sets = sitters.flatMap((sitter) => (typeof sitter === 'object' && 'keys' in sitter ? sitter.keys : []));
  if (new Set(sets).size < sets.length) usage('two seats are on the same keys. Without -p, Pacman is on KEYSARROWS.');
  endProgramsOnExit();
  if (flags.headless) await playGames({ options, contenders: sitters as Contender[], ...flags });
  else await playLive(options, sitters, flags);
}
