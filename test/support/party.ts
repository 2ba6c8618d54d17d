import { Rig } from '../../library/testing/room/rig.ts';
import { GAMES } from '../../server/games/built-in.ts';
import { FakeClock } from './fake-clock.ts';
import { riddle } from './riddle.ts';
import { TestStore } from './test-store.ts';

/** The library's room on a fake clock, with its insides open, all our games, and a store that can fail. */
export class Party extends Rig {
  store = new TestStore();
  hostToken: string;

  /** The room is seeded, so that a test plays the same matches each time. */
  static async open({
    games = [...GAMES, riddle],
    maxRooms = 100,
    maxPerAddress = 100,
    festive = false,
    seed = 1,
  } = {}) {
    const party = new Party(games);
    await party.boot({ maxRooms, maxPerAddress });
    if (festive) party.code = await party.registry.openParty();
    else ({ code: party.code, token: party.hostToken } = await party.registry.create('here', { seed }));
    return party;
  }

  /** A room with a host, named Ann, who has chosen a game, and some more guests. */
  static async of(game: string, options = {}, ...names: string[]) {
    const party = await Party.open();
    const host = await party.join('Ann', { token: party.hostToken });
    const refused = await host.send({ type: 'choose', game, options });
    if (refused) throw new Error(host.last('error').message);
    const guests = [];
    for (const name of names) guests.push(await party.join(name));
    return { party, host, guests };
  }

  newClock(now?: number) {
    return new FakeClock(now);
  }
}
