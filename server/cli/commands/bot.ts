import { type Command, InvalidArgumentError } from 'commander';
import { socketOf } from '../../../client/room-link.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { RoomMessage } from '../../../shared/protocol.ts';
import { clip } from '../../../shared/text.ts';
import { liveJsonGame } from '../../games/live-json-player.ts';
import { type LiveGame, LiveSeat } from '../../games/live-seat.ts';
import { livePacman } from '../../games/pacman/live-player.ts';
import { findPacmanProgram, type PacmanProgram } from '../../games/pacman/program.ts';
import { DEFAULT_TIMEOUT_MS } from '../../programs/json-player.ts';
import { endProgramsOnExit } from '../../programs/process-group.ts';
import { type ProgramFlags, withProgramFlags } from '../program-flags.ts';
import { wholeNumber } from '../values.ts';

interface BotFlags extends ProgramFlags {
  readonly seat: string;
  readonly name?: string;
  readonly timeout: number;
}

export function addBot(program: Command): void {
  const command = program
    .command('bot')
    .description('let a program on this machine play a seat of a live room, in any game')
    .usage('ROOM-URL --seat SEAT [options] -- COMMAND…')
    .argument('<room-url>', 'the room’s link', roomSocket)
    .argument('<command...>', 'the program and its arguments')
    .requiredOption('--seat <seat>', 'pacman, ghost1, player2…', (seat) => seat.trim().toLowerCase())
    .option('--name <name>', 'what the room calls it')
    .option('--timeout <ms>', 'for an answer; in Pacman the room sets it', wholeNumber(1, 60_000), DEFAULT_TIMEOUT_MS);
  withProgramFlags(command).action(play);
}

function roomSocket(link: string): URL {
  const url = socketOf(link);
  if (url) return url;
  throw new InvalidArgumentError('Give the room’s link, such as http://192.168.1.20:3000/r/BCDF.');
}

async function play(url: URL, words: string[], flags: BotFlags): Promise<void> {
  // A single argument may be a whole quoted command line, which the shell must split.
  const program = findPacmanProgram(words.length === 1 ? (words[0] as string) : words, {
    ...flags,
    folder: process.cwd(),
  });
  const { trace, name = program.command } = flags;
  endProgramsOnExit();
  const live = new LiveSeat({
    url,
    trace,
    name: clip(name, LIMITS.nameLength),
    gameIn: (room) => gameIn(room, program, flags),
    say: console.log,
  });
  process.on('exit', () => live.leave());
  void live.seated.then((seat) => console.log(`Seated as ${seat}. Ctrl-C leaves the room.`));
  await live.ended;
}

/** The program plays the game that the room is on, but one that asks for a seat of Pacman's waits for Pacman. */
function gameIn({ game, seats }: RoomMessage, program: PacmanProgram, { seat, timeout }: BotFlags): LiveGame {
  const found = seats.find(({ id }) => id.toLowerCase() === seat)?.id;
  const isPacman = game === 'pacman' || (!found && /^(pacman|ghost\d+)$/.test(seat));
  return isPacman ? livePacman(program, seat) : liveJsonGame(program, game, found ?? seat, timeout);
}
