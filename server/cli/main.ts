#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { RoomError } from '../../client/room-error.ts';
import { Failure } from '../failure.ts';
import { packageFile } from '../package-files.ts';
import { addBot } from './commands/bot.ts';
import { addCheck } from './commands/check.ts';
import { addHangman } from './commands/hangman.ts';
import { addLemmings } from './commands/lemmings.ts';
import { addLoadtest } from './commands/loadtest.ts';
import { addPacman } from './commands/pacman.ts';
import { addParty } from './commands/party.ts';
import { addReplay } from './commands/replay.ts';
import { addServe } from './commands/serve.ts';
import { addTournament } from './commands/tournament.ts';
import { addWumpus } from './commands/wumpus.ts';
import { respellPacmanFlags } from './pacman-spelling.ts';

const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));

const program = new Command('lantern').description(description).version(version).exitOverride();
addServe(program);
addParty(program);
addPacman(program);
addBot(program);
addTournament(program);
addReplay(program);
addWumpus(program);
addLemmings(program);
addHangman(program);
addCheck(program);
addLoadtest(program);
program.addHelpText('after', () => program.commands.map((command) => `\n${command.helpInformation()}`).join(''));

// The reader of a pipe, such as `head`, has seen enough.
process.stdout.on('error', () => process.exit());

try {
  // With a default command, Commander would take a mistyped command for an argument of `serve`.
  const typed = process.argv.slice(2);
  const words = typed[0] === 'pacman' ? respellPacmanFlags(typed) : typed;
  const bare = words.length === 0 || /^--(?!help|version)/.test(words[0] ?? '');
  await program.parseAsync(bare ? ['serve', ...words] : words, { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has said what was wrong, or has shown the help.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof Failure || error instanceof RoomError) {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
