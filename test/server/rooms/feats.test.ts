/** A round's best moment, and the awards that come from feats. */
import { expect, test } from 'vitest';
import { RESULTS_MS } from '../../../server/rooms/party/schedule.ts';
import { HIGHLIGHT_MS } from '../../../shared/party-protocol.ts';
import { boast } from '../../support/boast.ts';
import { gather } from '../../support/tables.ts';

const OTHER = { ...boast, id: 'brag' };
const room = (count: number, settings = {}, rounds = 1) => gather(count, 'boast', { rounds }, settings, [boast, OTHER]);

async function say(all, numbers: number[]) {
  for (const [index, number] of numbers.entries()) await all.people[index].play({ say: number });
  await all.settle();
}

async function match(all, numbers: number[]) {
  await all.start();
  await say(all, numbers);
}

async function awardsOf(all) {
  await all.host.send({ type: 'podium' });
  await all.settle();
  return all.tv.room.recap.feats.map(({ game, value }) => `${game} ${value}`);
}

test('the best feat of a match comes with its result, its replay and the points that it earned', async () => {
  const all = await room(2);
  const { party, tv, people } = all;
  await all.start();
  await party.pass(3000);
  await people[1].play({ say: 62 });
  await party.pass(1000);
  expect(JSON.stringify(tv.messages)).not.toContain('kind2');
  await say(all, [31]);
  const { recap, replay } = tv.room;
  expect(recap.highlight).toEqual({
    game: 'boast',
    kind: 'kind2',
    value: 62,
    member: people[1].id,
    replay,
    at: 3040,
    seat: 'player2',
  });
  expect(recap.gained).toEqual({ [people[0].id]: 8, [people[1].id]: 8 });
  await all.host.send({ type: 'stop' });
  expect(tv.room.recap).toBeUndefined();
});

test('of several tables the best is chosen, and nobody is told of it while one plays on', async () => {
  const all = await room(6);
  await all.start();
  const [first, second] = all.tables();
  for (const [index, person] of first.entries()) await person.play({ say: 71 + index });
  await all.settle();
  const { replay } = first[0].room;
  expect(all.people.filter(({ messages }) => JSON.stringify(messages).includes('kind3'))).toEqual([]);
  for (const person of second) await person.play({ say: 20 });
  await all.settle();
  expect(all.tv.room.recap.highlight).toMatchObject({ value: 73, member: first[2].id, replay });
});

test('a bot earns no feat', async () => {
  const all = await room(1);
  await all.host.send({ type: 'bot', seat: 'player2', bot: 'seven' });
  await match(all, [0]);
  await all.party.pass(2000);
  expect(all.tv.room.phase).toBe('over');
  expect(all.tv.room.recap.highlight).toBeUndefined();
});

test('a feat outlasts a restart in mid-match, and its award another', async () => {
  const all = await room(2, {}, 2);
  const { party, people } = all;
  await match(all, [90, 0]);
  await party.crash();
  const back = [await party.rejoin(people[0]), await party.rejoin(people[1])];
  await party.pass(5000);
  for (const person of back) await person.play({ say: 10 });
  await party.pass(1000);
  await party.crash();
  const host = await party.rejoin(back[0]);
  await host.send({ type: 'podium' });
  await party.pass(100);
  expect(host.room.recap.feats).toEqual([{ game: 'boast', kind: 'kind0', value: 90, member: host.id }]);
});

test('the podium has six, the best of their kinds, with every game among them', async () => {
  const all = await room(3);
  for (const numbers of [
    [51, 52, 53],
    [41, 62, 54],
    [55, 56, 57],
  ])
    await match(all, numbers);
  await all.host.send({ type: 'choose', game: 'brag', options: { rounds: 1 } });
  await match(all, [1, 2, 0]);
  expect(await awardsOf(all)).toEqual(['boast 62', 'brag 2', 'boast 57', 'boast 56', 'boast 55', 'boast 54']);
});

test('someone who is removed has no moment and no award, and resetting the scores forgets the rest', async () => {
  const all = await room(3);
  await match(all, [11, 92, 33]);
  await all.host.send({ type: 'remove', member: all.people[1].id });
  await all.settle();
  expect(all.tv.room.recap.highlight).toBeUndefined();
  expect(await awardsOf(all)).toEqual(['boast 33', 'boast 11']);
  all.people.splice(1, 1);
  await match(all, [22, 0]);
  expect(await awardsOf(all)).toEqual(['boast 33', 'boast 22', 'boast 11']);
  await all.host.send({ type: 'reset-scores' });
  await match(all, [4, 0]);
  expect(await awardsOf(all)).toEqual(['boast 4']);
});

test.each([
  ['with', RESULTS_MS + HIGHLIGHT_MS],
  ['without', RESULTS_MS],
])('%s a big screen, a cup waits %i ms between rounds', async (screen, ms) => {
  const all = await room(2, { format: 'cup' });
  if (screen === 'without') await all.tv.drop();
  await match(all, [1, 2]);
  expect(all.host.room.schedule.next.left).toBeCloseTo(ms, -2.5);
});
