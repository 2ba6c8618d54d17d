import { expect, test } from 'vitest';
import { Party } from '../../support/party.ts';
import { riddle } from '../../support/riddle.ts';

const fail = () => {
  throw new Error('A fault.');
};

/** A party whose second game has these members in place of its own, once Ann has chosen it. */
async function partyWith(members, { choose = true } = {}) {
  const rules = { ...riddle.rules };
  const party = await Party.open({ games: [riddle, { ...riddle, id: 'faulty', rules }], festive: true });
  const ann = await party.join('Ann');
  await ann.send({ type: 'settings', settings: { cards: false } });
  if (choose) await ann.send({ type: 'choose', game: 'faulty' });
  if (choose) await party.start(ann);
  Object.assign(rules, members);
  return { party, ann };
}

test.each(['preview', 'seats', 'forParty'])(
  'a vote for a game whose `%s` throws ends, and people can still join',
  async (name) => {
    const { party, ann } = await partyWith({ [name]: fail }, { choose: false });
    await ann.send({ type: 'poll' });
    await ann.send({ type: 'vote', game: 'faulty' });
    expect((await party.join('Bo')).room).toMatchObject({ phase: 'lobby', members: [{}, {}] });
    expect([ann.room.poll, party.logged.at(-1)[1]]).toEqual([undefined, 'A game threw']);
  },
);

test('a match is given up even if the game throws on the way back to the lobby too', async () => {
  const { ann } = await partyWith({ act: fail, forParty: fail });
  expect([await ann.play({ say: 1 }), ann.room.phase]).toEqual(['game-failed', 'lobby']);
});

test('a match whose `board` throws ends all the same, with its replay', async () => {
  const { party, ann } = await partyWith({ board: fail });
  await party.pass(20_000);
  expect([ann.room.phase, party.store.chunks.get(ann.room.replay).at(-1).ending.scores]).toEqual(['over', []]);
});

test('a state that is not JSON is refused and logged, and the host can end its match', async () => {
  const { party, ann } = await partyWith({ act: (state) => ({ ...state, big: 1n }) });
  expect(await ann.play({ say: 1 })).toBe('not-saved');
  expect(party.logged.at(-1)[1]).toMatch(/could not be made into JSON/);
  expect([await ann.send({ type: 'stop' }), ann.room.phase]).toEqual([undefined, 'lobby']);
});
