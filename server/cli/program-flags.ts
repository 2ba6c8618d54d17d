import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_LETTERS, readLetters } from '../games/pacman/program-format.ts';
import { inTraceFolder } from '../programs/program-player.ts';

export interface ProgramFlags {
  readonly letters: string;
  readonly persistent: boolean;
  readonly trace?: string;
}

/** The flags of every command that runs programs. */
export function withProgramFlags(command: Command): Command {
  return command
    .option('--letters <five>', 'the programs’ letters for left, right, up, down and none', letters, DEFAULT_LETTERS)
    .option('--persistent', 'keep each program running, and read a line from it for each turn', false)
    .option('--trace <folder>', 'save each turn’s input, answer and standard error')
    .hook('preAction', (own) => own.opts().trace && inTraceFolder(own.opts().trace));
}

function letters(typed: string): string {
  const read = readLetters(typed);
  if (!read) throw new InvalidArgumentError('Give five different letters, for left, right, up, down and none.');
  return read;
}
