import { expect, test, vi } from 'vitest';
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

const timesThrown = ({ logged }) => logged.filter(([, text]) => text === 'A game threw').length;

test('a game is not called again once it has thrown, however long its failure takes to store', async () => {
  const { party, ann } = await partyWith({ view: fail });
  const release = party.store.hold();
  await party.pass(60_000);
  expect([timesThrown(party), ann.room.phase === 'lobby']).toEqual([1, false]);
  release();
  await party.pass(0);
  expect([ann.room.phase, ann.last('error').code]).toEqual(['lobby', 'game-failed']);
});

test('a failure that could not be stored is tried again each second, and ends the match once the store is back', async () => {
  const { party, ann } = await partyWith({ eyes: fail });
  const save = vi.spyOn(party.store, 'save');
  party.store.failing = true;
  await ann.send({ type: 'chat', text: 'hello' });
  await party.pass(3000);
  expect([timesThrown(party), save.mock.calls.length < 10]).toEqual([1, true]);
  party.store.failing = false;
  await party.pass(1000);
  expect([ann.room.phase, ann.last('error').code]).toEqual(['lobby', 'game-failed']);
});

test('a match whose `remember` throws ends all the same, with its points', async () => {
  const { party, ann } = await partyWith({ remember: fail });
  await party.pass(20_000);
  expect([ann.room.phase, ann.room.night.scores.length, timesThrown(party)]).toEqual(['over', 1, 1]);
});

test('a turn-based game that changes its state in place loses no move in a crash', async () => {
  const { party, ann } = await partyWith({
    act: (state, _seat, { say }) => {
      state.said.log = say;
      return state;
    },
    view: ({ said }) => ({ ...said }),
  });
  await ann.play({ say: 5 });
  await party.crash();
  expect([ann.view, (await party.rejoin(ann)).view]).toEqual([{ log: 5 }, { log: 5 }]);
});
