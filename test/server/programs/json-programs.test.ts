import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lantern } from '../../support/cli.ts';
import { labWith, node } from '../../support/lab.ts';
import { example } from '../../support/starters.ts';

/** `answer` is the body of a function of `view` and `turn`, which returns the line to print. */
const script = (answer) => `
  let turn = 0;
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    console.log(((view, turn) => { ${answer} })(JSON.parse(line), ++turn));
  });`;

async function simulate(game, options, answer, ...flags) {
  const lab = labWith({ 'bot.cjs': script(answer) });
  const words = ['--options', options, '--seat', 'player1', node('bot.cjs'), '--persistent', '--timeout', '10000'];
  const run = await lantern(['simulate', game, ...words, '--seed', '1', '--json', ...flags], '', lab.path());
  expect(run.code, run.stderr).toBe(0);
  const played = JSON.parse(run.stdout);
  return { ...played, ...played.programs[0], stderr: run.stderr, lab };
}

const OX = '{words: [ox], rounds: 1}';

test('a racer sees its own figure and no secret, and takes as long over a guess as a bot', async () => {
  const answer = `console.error(process.env.LANTERN_SEAT); return JSON.stringify({ type: 'guess', letter: 'QOX'[turn - 1] })`;
  const flags = ['--seat', 'player2', 'easy', '--trace', 'turns'];
  const { lab, standings, playMs, stderr } = await simulate(
    'hangman',
    OX.replace('{', '{mode: race, '),
    answer,
    ...flags,
  );
  const views = readdirSync(lab.path('turns'))
    .filter((name) => name.endsWith('.in'))
    .map((name) => JSON.parse(lab.read(`turns/${name}`)));
  expect(views.map(({ masked, misses, word, figures }) => [masked, misses, word, figures])).toEqual([
    ['**', [], null, undefined],
    ['**', ['Q'], null, undefined],
    ['O*', ['Q'], null, undefined],
  ]);
  expect(standings[0]).toEqual({ seat: 'player1', rank: 1, score: 100, bot: null });
  expect(playMs).toBeGreaterThanOrEqual(15_000);
  expect(stderr).toContain('[player1, turn 1] player1');
});

test.each([
  [`return "{'type': 'guess'}"`, 10, /answered "\{'type': 'guess'\}", which is none of.*\n.*double quotes/],
  [`return '{"type":"guess","letter":"Q"}'`, 10, /In turn 2, player1 answered .*"Q"\}, which was refused: \S/],
  [`return '{"type":"dance"}'`, 10, /refused: .*"guess"/],
  ['return null', 0, /By turn 10, player1 had played nothing for 10 turns/],
  ['process.exit(3)', 10, /exited with status 3/],
])('a program that does %s is told why, and the match ends', async (answer, bad, report) => {
  const game = await simulate('hangman', OX, answer);
  expect(game).toMatchObject({ cutShort: true, bad, stderr: expect.stringMatching(report) });
  expect(game.stderr).toContain('was not asked again');
});

test('a good answer starts the count of unplayed turns again', async () => {
  const answer = `return turn % 10 ? '0' : JSON.stringify({ type: 'guess', letter: 'OX'[turn / 10 - 1] })`;
  expect(await simulate('hangman', OX, answer)).toMatchObject({ bad: 18, view: { fate: 'solved' } });
});

test('deadlines pass for a program that has stopped, so that its teammate can finish', async () => {
  const flags = ['--seat', 'player2', node(`"${example('hangman/starter.mjs')}"`)];
  const game = await simulate('hangman', '{words: [tea], rounds: 1}', 'return null', ...flags);
  expect([game.cutShort, game.view.fate]).toEqual([undefined, 'solved']);
});

test('inputs that never end a turn still use up the match', async () => {
  const game = await simulate('wumpus', '{}', `return '{"type":"mark","room":1,"mark":"safe"}'`, '--max-turns', '50');
  expect(game).toMatchObject({ cutShort: true, bad: 0, playMs: 45_000, view: { round: 1 } });
});

test('a limit on turns binds a built-in bot in a named seat too', async () => {
  const { stdout } = await lantern(['simulate', 'hangman', '--seat', 'player1', 'easy', '--max-turns', '2', '--json']);
  const { cutShort, view } = JSON.parse(stdout);
  expect([cutShort, view.round, view.hits.length + view.misses.length]).toEqual([true, 1, 2]);
});

test('in real time it is asked once for each tick, and starts a colony that is paused', async () => {
  const answer = `return turn === 1 ? '{"type":"run"}' : view.lemmings.length ? null : '{"type":"add"}'`;
  const map = JSON.stringify('#####\n#E O#\n#####');
  const { bad, cutShort, standings } = await simulate('lemmings', `{map: ${map}, goal: 3}`, answer);
  expect([bad, cutShort, standings[0].score]).toEqual([0, undefined, 3]);
});

test('a rescue is not solved for a program', async () => {
  const { view } = await simulate('lemmings', '{rules: rescue, map: pagoda}', 'return null');
  expect(view.status).not.toBe('won');
});

test('Pacman keeps its text format', async () => {
  const lab = labWith();
  const options = JSON.stringify({ maze: lab.read('maze.txt'), ghosts: 1, timeout: 10_000 });
  const { stdout } = await lantern([
    'simulate',
    'pacman',
    '--options',
    options,
    '--seat',
    'Pacman',
    'echo R',
    '--json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ view: { result: 'pacman', score: 50 }, programs: [{ late: 0, bad: 0 }] });
});

test.each([
  [['wumpus', '--seat', 'player1', 'node', 'bot.js'], 2, /a command in quotes/],
  [['wumpus', '--seat', 'pacman', 'echo'], 2, /no seat "pacman". There are: player1, /],
  [['wumpus', '--seat', 'player1', 'echo', '--seat', 'Player1', 'echo'], 2, /player1 is named twice/],
  [['pacman', '--options', '{rules: arcade}', '--seat', 'pacman', 'echo R'], 2, /only by the lab rules/],
])('%j is refused', async (words, code, cause) => {
  expect(await lantern(['simulate', ...words])).toEqual({ code, stdout: '', stderr: expect.stringMatching(cause) });
});
