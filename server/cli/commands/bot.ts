import { type Command, InvalidArgumentError } from 'commander';
import { socketOf } from '../../../client/room-link.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { clip } from '../../../shared/text.ts';
import { LiveSeat } from '../../games/pacman/live-seat.ts';
import { findPacmanProgram } from '../../games/pacman/program.ts';
import { endProgramsOnExit } from '../../programs/process-group.ts';
import { type ProgramFlags, withProgramFlags } from '../program-flags.ts';

export function addBot(program: Command): void {
  const command = program
    .command('bot')
    .description('let a program on this machine play a seat of a live Pacman room')
    .usage('ROOM-URL --seat SEAT [options] -- COMMAND…')
    .argument('<room-url>', 'the room’s link', roomSocket)
    .argument('<command...>', 'the program and its arguments')
    .requiredOption('--seat <seat>', 'pacman, ghost1, ghost2…', (seat) => seat.trim().toLowerCase())
    .option('--name <name>', 'what the room calls it');
  withProgramFlags(command).action(play);
}

function roomSocket(link: string): URL {
  const url = socketOf(link);
  if (url) return url;
  throw new InvalidArgumentError('Give the room’s link, such as http://192.168.1.20:3000/r/BCDF.');
}

async function play(url: URL, words: string[], flags: ProgramFlags & { seat: string; name?: string }): Promise<void> {
  // A single argument may be a whole quoted command line, which the shell must split.
  const program = findPacmanProgram(words.length === 1 ? (words[0] as string) : words, {
    ...flags,
    folder: process.cwd(),
  });
  const { seat, trace, name = program.command } = flags;
  endProgramsOnExit();
  const live = new LiveSeat({ url, seat, program, trace, name: clip(name, LIMITS.nameLength), say: console.log });
  process.on('exit', () => live.leave());
  void live.seated.then(() => console.log(`Seated as ${seat}. Ctrl-C leaves the room.`));
  await live.ended;
}
