import { expect } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { lantern } from './cli.ts';
import { labWith, node } from './lab.ts';

export const example = (name) => packageFile('examples', 'bots', name);

/** Checks a starter bot twice: started anew each turn, and kept running for the same match as the JavaScript one. */
export async function expectToPlay(command) {
  const lab = labWith({ 'maze.txt': '#####\n#P.o#\n#o###\n#####\n' });
  expect(await lab.game('-p', command, '--timeout', '10000')).toMatchObject({ result: 'pacman', turns: 4, stderr: '' });
  const match = ['-l', 'classic', '-nf', '2', '--seed', '1', '--persistent', '--timeout', '10000', '-p'];
  const [own, reference] = await Promise.all([
    lab.game(...match, command),
    lab.game(...match, node(`"${example('starter.mjs')}"`)),
  ]);
  expect(own).toMatchObject({ score: reference.score, turns: reference.turns, stderr: '' });
  expect(own.score).toBeGreaterThan(1000);
}

/** Checks that the starters for the games that are played in JSON make the same moves as the JavaScript ones. */
export async function expectToPlayInJson(commandFor) {
  const games = { hangman: '{mode: setter, language: ru}', wumpus: '{variant: classic}' };
  for (const [game, options] of Object.entries(games)) {
    const play = async (command) => {
      const seats = ['--seat', 'player1', command, '--seat', 'player2', command];
      const flags = ['--options', options, '--persistent', '--timeout', '10000', '--seed', '1', '--json'];
      const { stdout, stderr } = await lantern(['simulate', game, ...seats, ...flags]);
      const { view, cutShort } = JSON.parse(stdout);
      return { view, cutShort, stderr };
    };
    const [own, { view }] = await Promise.all([
      play(commandFor(game)),
      play(node(`"${example(`${game}/starter.mjs`)}"`)),
    ]);
    expect(own).toEqual({ view, cutShort: undefined, stderr: '' });
  }
}
