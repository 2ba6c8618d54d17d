import { GATHER_MS } from '../../server/sync/broadcaster.ts';
import { Party } from './party.ts';

/** A party with tables and no cards, a big screen, and `count` people. The first is the host, who has chosen a game. */
export async function gather(count: number, game: string, options?, settings = {}, games?) {
  const party = await Party.open({ festive: true, games });
  const join = (name, hello = {}) => party.join(name, { roomPatches: true, ranking: true, ...hello });
  const tv = await join('TV', { role: 'display' });
  const people = [];
  while (people.length < count) people.push(await join(`Guest ${people.length + 1}`));
  const [host] = people;
  await host.send({ type: 'settings', settings: { cards: false, ...settings } });
  await host.send({ type: 'choose', game, options });
  /** Lets gathered changes go out. */
  const settle = () => party.pass(GATHER_MS);
  await settle();
  return {
    party,
    tv,
    host,
    people,
    join,
    settle,
    async start() {
      await party.start(host);
      await settle();
    },
    /** The people at each table, as the big screen has it. */
    tables: () => tv.room.tables.map(({ members }) => members.map((id) => people.find((one) => one.id === id))),
  };
}

/** A race of one word. */
export const ONE_WORD = { mode: 'race', words: ['moth'], rounds: 1, seconds: 300 };

export async function solve(people, word = 'moth') {
  for (const person of people) await person.play({ type: 'guess', word });
}

export const pointsOf = ({ room }) =>
  Object.fromEntries(room.night.scores.map(({ member, points }) => [member, points]));
