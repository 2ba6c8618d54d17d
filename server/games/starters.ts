/** The starter bots. A game has one in each language for which its folder has a file. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { tidyLine } from '../../shared/text.ts';
import { Failure, UsageError } from '../failure.ts';
import { packageFile } from '../package-files.ts';
import { lanternLine } from '../programs/shell-line.ts';

interface Language {
  /** The first is the one that is listed. */
  readonly names: readonly string[];
  /** The file's name in a game's folder. */
  readonly source: string;
  /** The name that it is written under. */
  readonly file: string;
  readonly build?: string;
  readonly run: string;
}

interface StarterGame {
  readonly folder: string;
  /** The arguments of `lantern` that let `command` play. */
  play(command: string): string[];
  /** How to see such a match. */
  readonly watching: string;
}

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

const LANGUAGES: readonly Language[] = [
  { names: ['python', 'py', 'python3'], source: 'starter.py', file: 'bot.py', run: `${PYTHON} bot.py` },
  { names: ['javascript', 'js', 'node'], source: 'starter.mjs', file: 'bot.mjs', run: 'node bot.mjs' },
  { names: ['c'], source: 'starter.c', file: 'bot.c', build: 'cc -o bot bot.c', run: './bot' },
  { names: ['java'], source: 'Bot.java', file: 'Bot.java', build: 'javac Bot.java', run: 'java -cp . Bot' },
];

const PACMAN: StarterGame = {
  folder: 'examples/bots',
  play: (command) => ['pacman', '-p', command, '-nf', '2', '--persistent', '--headless'],
  watching: 'Leave out --headless to watch it in a browser.',
};

function inJson(game: string): StarterGame {
  return {
    folder: `examples/bots/${game}`,
    play: (command) => ['simulate', game, '--seat', 'player1', command, '--persistent'],
    watching: 'To watch it, add --record match.json, and open that with "lantern replay match.json".',
  };
}

const GAMES: ReadonlyMap<string, StarterGame> = new Map([
  ['pacman', PACMAN],
  ['wumpus', inJson('wumpus')],
  ['hangman', inJson('hangman')],
]);

export interface WrittenStarter extends Pick<StarterGame, 'watching'> {
  readonly file: string;
  /** What to type, in order, to play it. */
  readonly commands: readonly string[];
}

/** Writes a starter into the current folder. Throws a `Failure` if its file exists. */
export function writeStarter(gameName: string, languageName: string): WrittenStarter {
  const game = GAMES.get(gameName.toLowerCase());
  if (!game) throw new UsageError(`"${gameName}" has no starter. These games do: ${[...GAMES.keys()].join(', ')}.`);
  const offered = LANGUAGES.filter(({ source }) => existsSync(packageFile(game.folder, source)));
  const language = offered.find(({ names }) => names.includes(languageName.toLowerCase()));
  if (!language) {
    const list = offered.map(({ names }) => names[0]).join(', ');
    throw new UsageError(`there is no starter in "${languageName}". Choose one of ${list}.`);
  }
  const { source, file, build, run } = language;
  try {
    writeFileSync(file, readFileSync(packageFile(game.folder, source)), { flag: 'wx' });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST')
      throw new Failure(`${file} is already here, and is left as it is. Rename it, or use another folder.`);
    throw new Failure(tidyLine(`${file} cannot be written: ${message}`));
  }
  return { file, watching: game.watching, commands: [...(build ? [build] : []), lanternLine(game.play(run))] };
}
