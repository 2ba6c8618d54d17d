import { expect, test } from 'vitest';
import { GRACE_MS } from '../../../server/rooms/state/presence.ts';
import { Party } from '../../support/party.ts';

/** In each game, Bo earns some points. */
const GAMES = {
  pacman: {
    options: { rules: 'versus', target: 1_000_000 },
    // His stand-in earns them.
    earn: async (party, bo) => {
      await bo.drop();
      for (let second = 0; second < 600 && pointsIn(party) === 0; second++) await party.pass(1000);
    },
  },
  hangman: {
    options: { mode: 'race', words: ['moth'], seconds: 300 },
    earn: async (_party, bo) => {
      await bo.play({ type: 'guess', word: 'moth' });
      await bo.drop();
    },
  },
};

function pointsIn({ live }) {
  const { scores } = live.matches.get(1).latest.state;
  return Array.isArray(scores) ? scores.find(({ seat }) => seat === 'player2').points : (scores.player2 ?? 0);
}

test.each(Object.keys(GAMES))('in %s, points wait for whoever earned them, and pass to nobody else', async (game) => {
  const { party, host, guests } = await Party.of(game, GAMES[game].options, 'Bo');
  await party.start(host);
  await GAMES[game].earn(party, guests[0]);
  const bo = await party.rejoin(guests[0]);
  expect(pointsIn(party)).toBeGreaterThan(0);

  await host.send({ type: 'pause' });
  await bo.drop();
  await party.pass(GRACE_MS);
  const cy = await party.join('Cy', { role: 'spectator' });
  await cy.send({ type: 'sit', seat: 'player2' });
  expect([cy.seats, pointsIn(party)]).toEqual([['player2'], 0]);
});
