/** Twin tests: two rooms differ only in what one table knows, and everyone who must not know it is sent the same bytes. */
import { describe, expect, test } from 'vitest';
import { REFRESH_MS } from '../../../../server/rooms/tables/play-time.ts';
import { FEATURE_MS } from '../../../../server/rooms/tables/viewpoint.ts';
import { Random } from '../../../../shared/random.ts';
import { seedRoom } from '../../../properties/seeds.ts';
import { Party } from '../../../support/party.ts';
import { gather, ONE_WORD, solve } from '../../../support/tables.ts';

/**
 * For each game: its options in twin 0 and 1, and what the first table does there. The two differ in the secret alone, and
 * not in how far the table gets.
 */
const TWINS = {
  'hangman together': {
    people: 36,
    options: (twin) => ({ mode: 'together', rounds: 1, seconds: 300, words: [['moth', 'lamp'][twin]] }),
    async play(table, twin) {
      const guesser = () => table.find(({ view, seats }) => view.turn === seats[0]);
      for (const letter of ['zmoth', 'qlamp'][twin]) await guesser().play({ type: 'guess', letter });
    },
  },
  'hangman race': {
    people: 36,
    options: (twin) => ({ ...ONE_WORD, words: [['moth', 'lamp'][twin]] }),
    play: (table, twin) => solve(table, ['moth', 'lamp'][twin]),
  },
  'lemmings colony': {
    people: 13,
    options: () => ({ rules: 'colony' }),
    async play([ann], twin) {
      await ann.play({ type: 'add' });
      for (let step = 0; step <= twin; step++) await ann.play({ type: 'step' });
    },
  },
  'lemmings rescue': {
    people: 12,
    options: () => ({ rules: 'rescue' }),
    async play(table, twin, party) {
      const [ann] = table;
      const { digger } = ann.view.stock;
      // Each twin digs once, in a different place.
      await party.pass(3500 + 500 * twin);
      await ann.send({ type: 'signal', signal: { type: 'ping', x: 1 + twin, y: 1 } });
      for (const one of table) await one.play({ type: 'assign', lemming: 0, skill: 'digger' });
      expect(ann.view.stock.digger).toBe(digger - 1);
      await party.pass(500 - 500 * twin);
      await ann.play({ type: 'pause' });
    },
  },
  'riddle with a private option': {
    people: 9,
    options: () => ({ rounds: 100, secret: 'hidden' }),
    play: (table, twin) => table[twin].play({ say: 1 }),
  },
};

async function run(name, twin, format) {
  const { people: count, options, play } = TWINS[name];
  const party = await Party.open({ festive: true });
  party.code = seedRoom(party.store, Random.fromSeed(1));
  await party.crash();
  const join = (name, role) => party.join(name, { role, roomPatches: true, ranking: true });
  const [tv, spectator, people] = [await join('TV', 'display'), [], []];
  while (people.length < count) people.push(await join(`Guest ${people.length}`, 'player'));
  spectator.push(await join('Second tab', 'spectator'));
  await people[0].send({ type: 'settings', settings: { cards: false, format } });
  await people[0].send({ type: 'choose', game: name.split(' ')[0], options: options(twin) });
  await party.start(people[0]);
  const insiders = people.filter(({ room }) => room.table === 1);
  const outsiders = [tv, ...spectator, ...people.filter(({ room }) => room.table !== 1)];
  await spectator[0].send({ type: 'watch', table: 1 });
  await play(insiders, twin, party);
  await insiders[0].send({ type: 'chat', text: `The answer is ${twin}` });
  await insiders[0].send({ type: 'watch', table: 2 });
  await insiders[0].send({ type: 'signal', signal: { type: 'ping', x: 1 + twin, y: 1 } });
  await spectator[0].send({ type: 'chat', text: `I was told ${twin}` });
  await party.pass(REFRESH_MS);
  // These two are sent the history afresh.
  outsiders.push(await party.rejoin(outsiders.at(-1)), await join('Late', 'player'));
  const heard = (one) =>
    one.messages.filter(({ type, member }) => type !== 'welcome' && (type !== 'chat' || member !== one.id));
  return {
    outside: outsiders.filter(({ room }) => room.table !== 1 || room.covered).map(heard),
    inside: heard(insiders[1]),
    tv,
  };
}

describe.each(['round', 'arena'])(
  'in a %s, what a table has found out reaches no big screen, watcher or other table',
  (format) => {
    test.each(Object.keys(TWINS))('%s', async (name) => {
      const [one, other] = [await run(name, 0, format), await run(name, 1, format)];
      expect([one.tv.room.table, one.tv.room.covered]).toEqual([1, true]);
      expect(one.outside.length).toBeGreaterThan(TWINS[name].people / 2);
      for (const [index, heard] of one.outside.entries()) expect(heard).toEqual(other.outside[index]);
      expect(one.inside).not.toEqual(other.inside);
    });
  },
);

test('a replay is held back until the round is over', async () => {
  const { party, host, tables, start, settle } = await gather(24, 'hangman', ONE_WORD);
  await start();
  const [first, second] = tables();
  await solve(first);
  const held = () => party.store.transactions.flat().findLast(({ index }) => index).index.held;
  const [{ info }] = party.live.matches.values();
  expect([first[0].room.phase, first[0].room.replay]).toEqual(['over', undefined]);
  expect(held()).toContain(info.id);
  expect(await host.send({ type: 'results' })).toBe('match-running');
  await solve(second);
  await settle();
  expect([first[0].room.replay, held()]).toEqual([info.id, []]);
});

test('those who have finished chat among themselves, and everyone hears each other after the round', async () => {
  const { tv, tables, start } = await gather(36, 'hangman', ONE_WORD);
  await start();
  const [first, second, third] = tables();
  await solve([...first, ...second]);
  await first[0].send({ type: 'chat', text: 'moth!' });
  await solve(third);
  await first[0].send({ type: 'chat', text: 'well played' });
  expect([second[0], third[0], tv].map((one) => one.all('chat').length)).toEqual([2, 1, 1]);
});

test('the last table that is playing is shown, and no latecomer then starts the same puzzle for points', async () => {
  const { party, tv, join, tables, start, settle } = await gather(24, 'hangman', { ...ONE_WORD, mode: 'together' });
  await start();
  const [first, second] = tables();
  await first.find(({ view, seats }) => view.turn === seats[0]).play({ type: 'guess', word: 'moth' });
  await party.pass(FEATURE_MS);
  await second.find(({ view, seats }) => view.turn === seats[0]).play({ type: 'guess', letter: 'm' });
  expect([tv.room.table, tv.room.covered, tv.view.masked]).toEqual([2, undefined, 'M***']);
  const late = await join('Late');
  await settle();
  expect(tv.room.tables.at(-1)).toEqual({ id: 3, members: [late.id], friendly: true });
});

test('all tables have the same words, even one that opens after another has finished', async () => {
  const { party, join, tables, start } = await gather(48, 'hangman', { mode: 'race', rounds: 1, seconds: 300 });
  await start();
  const words = () => [...party.live.matches.values()].map(({ latest }) => latest.state.word);
  const [word] = words();
  await solve(tables()[0], word);
  await join('Late');
  expect(words()).toEqual(Array(5).fill(word));
});

test('a friendly match has none of the host’s words', async () => {
  const words = ['zorp', 'quux'];
  const { party, tables, start } = await gather(24, 'hangman', { ...ONE_WORD, words });
  await start();
  const [first] = tables();
  await solve(first, party.match.latest.state.word);
  await first[0].send({ type: 'play' });
  const { word } = party.live.matches.get(first[0].room.match.number).latest.state;
  expect([first[0].room.phase, words.includes(word.toLowerCase())]).toEqual(['playing', false]);
});

test('a name cannot carry the answer', async () => {
  const { host, start } = await gather(24, 'hangman', ONE_WORD);
  await start();
  expect(await host.send({ type: 'rename', name: 'It is moth' })).toBe('match-running');
});

test.each(['round', 'arena'])('in a %s, everyone hears a host who has no seat', async (format) => {
  const { host, people, start } = await gather(25, 'hangman', ONE_WORD, { format, hostPlays: false });
  await start();
  await host.send({ type: 'chat', text: 'Two minutes' });
  expect(people.filter((one) => one.all('chat').length !== 1)).toEqual([]);
});
