import { expect, test } from 'vitest';
import { lantern } from '../../support/cli.ts';

async function games(...args: string[]) {
  const { code, stdout, stderr } = await lantern(['simulate', ...args, '--json']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('each game has the next seed, and can be played again by itself', async () => {
  const flags = ['wumpus', '--options', '{"variant":"castle"}', '--players', '3'];
  const three = await games(...flags, '--games', '3', '--seed', '7');
  expect(three.map(({ seed }) => seed)).toEqual([7, 8, 9]);
  expect(Object.keys(three[0])).toEqual(['seed', 'standings', 'playMs', 'view']);
  expect(three[0].standings.map(({ seat, bot }) => `${seat} ${bot}`)).toEqual([
    'player1 tracker',
    'player2 tracker',
    'player3 tracker',
  ]);
  expect(three[1].view).not.toEqual(three[0].view);
  expect(await games(...flags, '--seed', '8')).toEqual([three[1]]);
});

test('a bot plays the seats that offer it, and required seats are always filled', async () => {
  const [{ standings }] = await games('Pacman', '--options', '{rules:lab,ghosts:2, maxTurns: 40}', '--bot', 'chaser');
  expect(Object.fromEntries(standings.map(({ seat, bot }) => [seat, bot]))).toEqual({
    pacman: 'expert',
    ghost1: 'chaser',
    ghost2: 'chaser',
  });
});

test.each([1, 4])('%i in a rescue play the stored solution', async (players) => {
  const options = '{rules: rescue, map: pagoda, crew: true}';
  const [{ standings, view, playMs }] = await games('lemmings', '--options', options, '--players', `${players}`);
  expect(standings.map(({ rank }) => rank)).toEqual(Array(players).fill(1));
  expect(view.status).toBe('won');
  expect(playMs).toBeGreaterThan(10_000);
});

test('a match with no end is cut short after an hour of play', async () => {
  const map = JSON.stringify('######\n#E #O#\n######');
  const [game] = await games('lemmings', '--options', `{map: ${map}}`);
  expect(game).toMatchObject({ cutShort: true, playMs: 3_600_000, standings: [{ rank: 2 }] });
});

test('without --json, several games end with a summary', async () => {
  const { stdout } = await lantern(['simulate', 'hangman', '--players', '2', '--games', '2', '--seed', '1']);
  expect(stdout).toMatch(/^seed 1: \d+ s; 1\. player\d \d+, \d\. player\d \d+\nseed 2: /);
  expect(stdout).toMatch(/\n2 games, of \d+ s on average\nplayer1 \(\w+\): first in [\d.]+%, mean score [\d.]+\n/);
});

test.each([
  [['wumpus', '--variant', 'descent'], 2, '--options <json>'],
  [['pacman', '--options', '{variant: versus}'], 2, 'There are: rules, maze, ghosts'],
  [['chess'], 2, 'Give one of pacman, wumpus, lemmings, hangman.'],
  [['wumpus', '--options', '{"rooms":'], 2, 'Give an object'],
  [['wumpus', '--options', '[1]'], 2, 'Give an object'],
  [['wumpus', '--options', '{rooms: 21}'], 2, '--options: rooms: '],
  [['pacman', '--options', '{maze: nowhere}'], 2, 'classic'],
  [['wumpus', '--players', '13'], 2, '--players: these options have 12 seats.'],
  [['wumpus', '--bot', 'blinky'], 2, '--bot: with these options, give one of tracker'],
  [['lemmings', '--bot', 'blinky'], 2, '--bot: these options have no bots.'],
  [['lemmings', '--options', '{rules: editor}'], 1, 'only people and programs can play with these options.'],
])('simulate %j is refused', async (args, code, message) => {
  const run = await lantern(['simulate', ...args]);
  expect(run).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(message) });
});
