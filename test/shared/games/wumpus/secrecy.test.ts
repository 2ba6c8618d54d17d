import { expect, test } from 'vitest';
import { register } from '../../../../shared/game.ts';
import { caveOf, tunnelsOf } from '../../../../shared/games/wumpus/cave.ts';
import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { drawSetUp } from '../../../../shared/games/wumpus/hunt.ts';
import { Random } from '../../../../shared/random.ts';
import { Party } from '../../../support/party.ts';
import { move, shoot, wait } from './hunts.ts';

/**
 * Twins are caves that differ only in unsensed dangers. These are the minimum rounds per pair, and pairs per variant.
 */
const LEAST_ROUNDS = 6;
const LEAST_PAIRS = 25;
const MOST_ROUNDS = 14;

/** Plays a cave in a real room. Returns, by round, the hunt and every frame sent to three hunters and a spectator. */
async function play(setUp, seed, choose) {
  const setup = (options, roster) => wumpus.setup(options, roster, seed, setUp);
  const party = await Party.open({ games: [register('wumpus', { en: 'Wumpus' }, { ...wumpus, setup })] });
  const team = [
    await party.join('Ann', { token: party.hostToken }),
    await party.join('Bo', { binary: true }),
    await party.join('Cy'),
  ];
  const everyone = [...team, await party.join('Eye', { role: 'spectator', patches: false })];
  await team[0].send({ type: 'start', options: { variant: setUp.variant, rooms: setUp.rooms, sameCave: true } });
  // Tokens and the room's code are random, and nothing to do with the cave.
  const heard = () =>
    everyone.map(({ frames }) => frames.splice(0).map((frame) => frame.toString('latin1').replace(party.code, '')));
  for (const guest of everyone) guest.frames.shift();

  const rounds = [];
  while (!team[0].view.result && rounds.length <= MOST_ROUNDS) {
    const { view } = team[0];
    rounds.push({ frames: heard(), hunt: party.match.latest.state.hunt });
    for (const [index, hunter] of view.hunters.entries()) await team[index].play(choose(view, hunter));
    if (team[0].view.round === view.round) await party.pass(30_000);
  }
  return rounds;
}

/** Seeded choices for hunters who stay near the start, including a few shots and invalid choices. */
function wanderers(seed, home) {
  const random = Random.fromSeed(seed);
  return (view, { tunnels }) => {
    const roll = random.below(20);
    if (roll === 0) return shoot(random.pick(tunnels), ...(view.reach > 1 ? [random.pick(view.cave).room] : []));
    if (roll === 1) return move(random.pick(view.cave).room);
    return roll < 8 ? wait : move(tunnels.includes(home) && roll < 16 ? home : random.pick(tunnels));
  };
}

/**
 * Moves the dangers that were never sensed to other rooms where they would not have been sensed either. It uses the
 * hidden state and the cave's layout, not any view.
 */
function twinOf({ setUp, log }, random) {
  const cave = caveOf(setUp.variant, setUp.rooms);
  const around = (rooms) => rooms.flatMap((room) => [room, ...tunnelsOf(cave, room)]);
  const sensed = around(
    log.flatMap((entry) => (['joined', 'moved', 'dropped'].includes(entry.type) ? entry.room : [])),
  );
  const touched = new Set([...sensed, ...log.flatMap((entry) => entry.flight ?? [])]);
  // Where hazards land depends on which rooms are empty, so after that the twins would truly differ.
  if (log.some(({ type }) => type === 'shifted')) return undefined;
  const wakes = log.filter(({ type }) => type === 'woke').length;
  const range = (room) => Array.from({ length: wakes }).reduce(around, [room]);

  const taken = new Set(Object.values(setUp.placement).flat());
  const relocate = (room, isHidden) => {
    const free = cave.map((other) => other.room).filter((other) => !taken.has(other) && isHidden(other));
    if (!isHidden(room) || free.length === 0) return room;
    const chosen = random.pick(free);
    taken.add(chosen);
    return chosen;
  };
  const placement = Object.fromEntries(
    Object.entries(setUp.placement).map(([kind, rooms]) => {
      const isHidden = (room) => (kind === 'quarry' ? range(room) : [room]).every((near) => !touched.has(near));
      return [kind, rooms.map((room) => relocate(room, isHidden))];
    }),
  );
  const moved = Object.keys(placement).filter((kind) => placement[kind].join() !== setUp.placement[kind].join());
  return moved.length > 0 ? { twin: { ...setUp, placement }, moved } : undefined;
}

test.each(['classic', 'castle', 'superhack'])(
  'twin %s caves send identical frames to everyone',
  async (variant) => {
    const seen = { pairs: 0, kinds: new Set(), happenings: new Set() };
    for (let seed = 0; seen.pairs < LEAST_PAIRS; seed++) {
      expect(seed).toBeLessThan(200);
      const random = Random.fromSeed(seed);
      const setUp = drawSetUp(variant, [20, 20, 40, 60][seed % 4], random);
      const rounds = await play(setUp, seed, wanderers(seed, setUp.start));
      const last = rounds.findLastIndex(({ hunt }) => twinOf(hunt, Random.fromSeed(seed)));
      if (last < LEAST_ROUNDS) continue;

      const { twin, moved } = twinOf(rounds[last].hunt, Random.fromSeed(seed));
      const twinRounds = await play(twin, seed, wanderers(seed, setUp.start));
      const frames = (played) => played.slice(0, last + 1).map((round) => round.frames);
      expect(frames(twinRounds)).toEqual(frames(rounds));
      expect(twinRounds[0].hunt.placement).not.toEqual(rounds[0].hunt.placement);
      seen.pairs++;
      for (const kind of moved) seen.kinds.add(kind);
      for (const { type } of rounds[last].hunt.log) seen.happenings.add(type);
    }
    expect([...seen.kinds]).toEqual(expect.arrayContaining(['quarry', 'pit', 'bats']));
    expect([...seen.happenings]).toEqual(expect.arrayContaining(['shot', 'woke', 'fell']));
  },
  90_000,
);
