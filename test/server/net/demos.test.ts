import { expect, test } from 'vitest';
import { DEMO_MS, MOST_DEMOS } from '../../../server/games/demos.ts';
import { applyPatch } from '../../../shared/patch/patch.ts';
import { riddle } from '../../support/riddle.ts';
import { serve } from '../../support/site.ts';

const ask = (server, game: string, options: unknown) =>
  fetch(new URL(`api/demos/${game}?options=${encodeURIComponent(JSON.stringify(options))}`, server.localLink));

/** The riddle with a demo, which counts its matches. */
async function serveRiddle(demo, more = {}) {
  const played = [];
  const setup = (options, ...rest) => played.push(options) && riddle.rules.setup(options, ...rest);
  const games = [{ ...riddle, rules: { ...riddle.rules, setup, demo, ...more } }];
  return { played, server: await serve({ games }) };
}

test.each(['lab', 'arcade', 'versus'])('in the demo of Pacman’s %s there is a meeting', async (rules) => {
  const { changes } = await (await ask(await serve(), 'pacman', { rules, maze: 'harbour' })).json();
  let moment: { view; open };
  const views = changes.map(([, patch]) => {
    moment = applyPatch(moment, patch);
    return moment.view;
  });
  expect(changes.at(-1)[0] - changes[0][0]).toBeCloseTo(DEMO_MS, -3);
  expect(views[0].rules ?? 'lab').toBe(rules);
  const losers = views.flatMap(({ meetings }) => meetings.map(({ loser }) => loser));
  expect(losers).toContain(rules === 'versus' ? 'pacman' : 'ghost');
});

test('a demo is recorded once, however many ask at once and with whatever other options', async () => {
  const { server, played } = await serveRiddle(() => ({ options: { rounds: 50 }, players: 2, seed: 1, from: 2000 }));
  const texts = await Promise.all([1, 2, 3].map(async (rounds) => (await ask(server, 'riddle', { rounds })).text()));
  expect(new Set(texts).size).toBe(1);
  expect(played).toEqual([{ rounds: 50, secret: 'plain' }]);
  expect(JSON.parse(texts[0]).changes[0][0]).toBe(2700);
});

test('a game that has a demo for every option gets only its first ones', async () => {
  const { server, played } = await serveRiddle((options) => ({ options, players: 1, seed: 1, from: 0 }));
  const statuses = [];
  for (let rounds = 1; rounds <= MOST_DEMOS + 2; rounds++)
    statuses.push((await ask(server, 'riddle', { rounds })).status);
  expect(statuses).toEqual([...Array(MOST_DEMOS).fill(200), 204, 204]);
  expect(played).toHaveLength(MOST_DEMOS);
});

test('a demo whose autoplay never lets time pass is given up', async () => {
  const autoplay = () => ({ seat: 'player1', input: { say: 1 } });
  const { server } = await serveRiddle(() => ({ options: {}, players: 2, seed: 1, from: 0 }), { autoplay });
  expect((await ask(server, 'riddle', {})).status).toBe(204);
});

test.each([
  ['there is none', undefined, 'riddle?options={}'],
  ['it throws', () => JSON.parse('{'), 'riddle'],
  ['its options are not valid', () => ({ options: { rounds: 0 }, players: 1, seed: 1, from: 0 }), 'riddle'],
  ['the match ends first', () => ({ options: {}, players: 1, seed: 1, from: 60_000 }), 'riddle'],
  ['the game is unknown', undefined, '__proto__'],
  ['the options are not JSON', () => ({ options: {}, players: 1, seed: 1, from: 0 }), 'riddle?options={&options=1'],
])('the answer is empty if %s', async (_, demo, path) => {
  const { server } = await serveRiddle(demo);
  expect((await fetch(new URL(`api/demos/${path}`, server.localLink))).status).toBe(204);
});
