import { expect, test } from 'vitest';
import { hashToken } from '../../../server/tokens.ts';
import { gather, ONE_WORD, solve } from '../../support/tables.ts';

const CLASS = { hostPlays: false, keepHost: true, chat: false, friendlyNames: true };

test('a host who does not play has no seat, and no vote or card waits for them', async () => {
  const { host, people, settle } = await gather(3, 'riddle', {}, { hostPlays: false, cards: true });
  await host.send({ type: 'poll' });
  for (const pupil of people.slice(1)) await pupil.send({ type: 'vote', game: 'hangman' });
  await host.send({ type: 'start' });
  for (const pupil of people.slice(1)) await pupil.send({ type: 'ready' });
  await settle();
  expect([host.room.game, host.room.phase, people.map(({ seats }) => seats.length)]).toEqual([
    'hangman',
    'playing',
    [0, 1, 1],
  ]);
});

test.each([
  ['is away', (host) => host.drop()],
  ['has left', (host) => host.send({ type: 'leave' })],
])('with `keepHost` the role waits for a host who %s', async (_how, go) => {
  const { party, host, people } = await gather(3, 'riddle', {}, CLASS);
  await go(host);
  await party.pass(600_000);
  expect([people[1].room.succession, await people[1].send({ type: 'start' })]).toEqual([undefined, 'host-only']);
  const back = await party.rejoin(host);
  expect([back.room.host, back.seats, back.member(back.id).name]).toEqual([host.id, [], 'Guest 1']);
});

test('a new invitation makes its holder the same host, even in a locked room', async () => {
  const { party, host } = await gather(2, 'riddle', {}, { ...CLASS, locked: true });
  party.live.submit({ type: 'host-invited', tokenHash: hashToken('a new token') });
  const teacher = await party.join('', { token: 'a new token' });
  expect([teacher.id, teacher.room.host]).toEqual([host.id, host.id]);
});

test('with chat off nobody chats', async () => {
  const { people } = await gather(2, 'riddle', {}, CLASS);
  expect(await people[1].send({ type: 'chat', text: 'hello' })).toBe('chat-off');
});

test('friendly names replace typed ones, which nobody is sent', async () => {
  const { party, tv, host, people, join, settle } = await gather(2, 'riddle', {}, CLASS);
  const pupil = await join('Rude Word');
  const { name } = pupil.member(pupil.id);
  expect(await pupil.send({ type: 'rename', name: 'Rude Word' })).toBeUndefined();
  await pupil.send({ type: 'leave' });
  const back = await party.rejoin(pupil, { name: 'Rude Word' });
  await settle();
  expect([back.member(back.id).name, tv.member(people[1].id).name === 'Guest 2']).toEqual([name, false]);
  expect([tv, host, pupil, back].flatMap(({ frames }) => frames).filter((frame) => frame.includes('Rude'))).toEqual([]);
});

test('a room that hides its code is not listed', async () => {
  const { party } = await gather(1, 'riddle', {}, { hideCode: true });
  expect(party.store.transactions.flat().findLast(({ index }) => index).index.listing).toBeNull();
});

test('the results have each pupil’s typed name, points, and words solved and missed, also after they have left', async () => {
  const { party, host, people, start } = await gather(4, 'hangman', ONE_WORD, CLASS);
  const [, ann, bo, cy] = people;
  await start();
  await solve([ann]);
  await ann.send({ type: 'leave' });
  await solve([bo]);
  for (const letter of 'abcdef') await cy.play({ type: 'guess', letter });
  await party.crash();
  const teacher = await party.rejoin(host);
  await teacher.send({ type: 'results' });
  expect(teacher.last('results').rows.map(({ typedName, points, report }) => [typedName, points, report])).toEqual([
    ['Guest 2', 10, { solved: ['MOTH'], missed: [] }],
    ['Guest 3', 6, { solved: ['MOTH'], missed: [] }],
    ['Guest 4', 2, { solved: [], missed: ['MOTH'] }],
  ]);
  expect(await (await party.rejoin(bo)).send({ type: 'results' })).toBe('host-only');
});

test.each([3, 25])('the words solved so far are in the results when the teacher stops %i people', async (count) => {
  const { host, people, start } = await gather(count, 'hangman', { ...ONE_WORD, rounds: 5 }, { hostPlays: false });
  await start();
  await solve([people[1]]);
  await host.send({ type: 'stop' });
  await host.send({ type: 'results' });
  expect(host.last('results').rows.find(({ member }) => member === people[1].id)).toMatchObject({
    points: 0,
    report: { solved: ['MOTH'], missed: [] },
  });
});

test('a pupil who joined under the offered name can give their own, for the results alone', async () => {
  const { host, join } = await gather(1, 'riddle', {}, CLASS);
  const pupil = await join('Otter');
  const { name } = pupil.member(pupil.id);
  await pupil.send({ type: 'rename', name: ' Inés Roca ' });
  expect(await pupil.send({ type: 'rename', name: 'x'.repeat(100) })).toBe('name-too-long');
  await host.send({ type: 'results' });
  expect(host.last('results').rows).toMatchObject([{ name, typedName: 'Inés Roca' }]);
});
