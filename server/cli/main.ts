#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { RoomError } from '../../client/room-error.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure, UsageError } from '../failure.ts';
import { rewritePacmanArgs } from '../games/pacman/setup.ts';
import { packageFile } from '../package-files.ts';
import { addBot } from './commands/bot.ts';
import { addBuild } from './commands/build.ts';
import { addCheck } from './commands/check.ts';
import { addDev } from './commands/dev.ts';
import { addHangman } from './commands/hangman.ts';
import { addLemmings } from './commands/lemmings.ts';
import { addLoadtest } from './commands/loadtest.ts';
import { addNew } from './commands/new.ts';
import { addPacman } from './commands/pacman.ts';
import { addParty } from './commands/party.ts';
import { addProfiles } from './commands/profiles.ts';
import { addReplay } from './commands/replay.ts';
import { addServe } from './commands/serve.ts';
import { addSimulate } from './commands/simulate.ts';
import { addStarter } from './commands/starter.ts';
import { addTournament } from './commands/tournament.ts';
import { addTransfer } from './commands/transfer.ts';
import { addWumpus } from './commands/wumpus.ts';

const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));

const program = new Command('lantern').description(description).version(version).exitOverride();
addServe(program);
addParty(program);
addPacman(program);
addStarter(program);
addBot(program);
addTournament(program);
addReplay(program);
addWumpus(program);
addLemmings(program);
addHangman(program);
addSimulate(program);
addCheck(program);
addNew(program);
addDev(program);
addBuild(program);
addTransfer(program);
addProfiles(program);
addLoadtest(program);
program.addHelpText('after', () => program.commands.map((command) => `\n${command.helpInformation()}`).join(''));

// Exit quietly on EPIPE, as when the output is piped to `head`.
process.stdout.on('error', () => process.exit());

try {
  const typed = process.argv.slice(2);
  const words = typed[0] === 'pacman' ? rewritePacmanArgs(typed) : typed;
  // `serve` is not Commander's default command, which would take a mistyped command for one of its arguments.
  const bare = words.length === 0 || /^--(?!help|version)/.test(words[0] ?? '');
  await program.parseAsync(bare ? ['serve', ...words] : words, { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed the error or the help.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof UsageError) {
    console.error(`error: ${tidyLine(error.message)}`);
    process.exitCode = 2;
  } else if (error instanceof Failure || error instanceof RoomError) {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
