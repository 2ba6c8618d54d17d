import { expect, test } from 'vitest';
import { battleSounds, newsAfter, theftsBetween } from '../../../../../web-client/games/lemmings/battle/events.ts';

const bases = [0, 5, 9].map((col) => ({ exits: [{ row: 0, col }] }));
const viewOf = (lemming, score) => ({
  ...{ bases, turn: 1, lastTurn: 600, step: 300, stocks: [{}, {}, {}] },
  lemmings: [{ row: 0, col: 0, ...lemming }],
  tallies: [score, 0, 0].map((each) => ({ score: each, lost: 0 })),
});

test('a steal sounds different to the thief, to the victim and from a plain score, and a third colony hears nothing', () => {
  const [before, stolen] = [viewOf({ colony: 1, job: 'walking' }, 0), viewOf({ colony: 1, job: 'saved' }, 1)];
  const scored = viewOf({ colony: 0, job: 'saved' }, 1);
  expect([stolen, scored].map((after) => theftsBetween(before, after))).toEqual([[{ thief: 0, victim: 1 }], []]);
  const heard = [battleSounds(before, stolen, 0), battleSounds(before, stolen, 1), battleSounds(before, scored, 0)];
  expect(new Set(heard.flat()).size).toBe(3);
  expect(battleSounds(before, stolen, 2)).toEqual([]);
});

test('a steal is news for twelve turns, but not when a replay jumps over it or back before it', () => {
  const before = { ...viewOf({ colony: 1, job: 'walking' }, 0), turn: 99 };
  const stolen = (turn) => ({ ...viewOf({ colony: 1, job: 'saved' }, 1), turn });
  const news = newsAfter(undefined, before, stolen(100), -1);
  expect(news).toEqual({ thief: 0, victim: 1, at: 100 });
  expect([111, 112].map((turn) => newsAfter(news, stolen(turn - 1), stolen(turn), -1))).toEqual([news, undefined]);
  expect(newsAfter(news, stolen(100), before, -1)).toBeUndefined();
  expect(newsAfter(undefined, before, stolen(300), -1)).toBeUndefined();
});
