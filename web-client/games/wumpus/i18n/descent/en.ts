/** The messages that only the descent has. */
import type { DangerKind, RoomId } from '../../../../../shared/games/wumpus/view.ts';

const all = new Intl.ListFormat('en', { type: 'conjunction' });

type ByKind = Readonly<Partial<Record<DangerKind, string>>>;

export const descent = {
  goal: 'Three caves, three wumpuses, one store of oil. Each of you senses something different, so talk.',
  rankedBy:
    'Winners lead, by fewest rounds. Others score 100 × the cave reached, less the rounds to reach it (in cave 1, rooms explored). Arrows break ties.',
  caves: { grotto: 'Mossy Grotto', lake: 'Frozen Lake', furnace: 'The Furnace' },
  depth: (depth: number, depths: number): string => `Cave ${depth} of ${depths}`,
  reached: (depth: number, depths: number): string => `You reached cave ${depth} of ${depths}.`,
  oil: (oil: number): string => `Oil: ${oil}`,
  youSense: { quarry: 'Your sense: wumpus', pit: 'Your sense: pits', bats: 'Your sense: bats' } as ByKind,
  yourSenses: 'Your senses',
  senses: (kinds: readonly string[]): string => `Senses: ${all.format(kinds)}`,
  readings: { near: 'next door!', clear: 'not near', unknown: 'unknown' },
  nothing: { quarry: 'No smell.', pit: 'No draft.', bats: 'No squeaks.' } as ByKind,
  down: 'needs help',
  hauls: (room: RoomId): string => `hauls from ${room}`,
  needs: (arrows: number): string => (arrows === 1 ? 'One arrow is enough' : 'It takes two arrows in one round'),
  roamsNow: 'Moves after this round',
  rests: 'Resting this round',
  offers: { haul: 'Haul out', shoot: 'Shoot too' },
  prompts: {
    aim: (reach: number): string => `Pick your target, up to ${reach} rooms away.`,
    haul: (name: string, room: RoomId): string => `${name} is down in ${room}.`,
    shoot: (name: string, room: RoomId): string => `${name} aims at ${room}.`,
    flask: (room: RoomId, steps: number): string =>
      `Low oil! The flask in room ${room} is ${steps === 1 ? 'next door' : `${steps} steps away`}.`,
    noFlask: 'Low oil, and no flask in your reach. Find the wumpus!',
    alone: 'One arrow will not do. Ask for a second!',
    down: (rounds: number): string => `You are down. Call for help! Rounds until you climb out: ${rounds}.`,
  },
  room: {
    fallen: (names: readonly string[]): string => `Fallen: ${all.format(names)}.`,
    loot: {
      oil: (amount: number): string => `Oil: +${amount}.`,
      arrows: (amount: number): string => `Arrows: +${amount}.`,
    },
    tracks: 'The wumpus has just left.',
    unsensed: (kind: string): string => `Not known: ${kind}.`,
  },
  log: {
    descended: (cave: string): string => `Down you go: ${cave}.`,
    found: {
      oil: (name: string, amount: number): string => `${name} finds oil: +${amount}.`,
      arrows: (name: string, amount: number): string => `${name} adds to the quiver: +${amount}.`,
    },
    hauled: (name: string, fallen: string, oil: number): string => `${name} hauls ${fallen} out. Oil: −${oil}.`,
    climbed: (name: string, room: RoomId, oil: number): string => `${name} crawls to room ${room}. Oil: −${oil}.`,
    rationed: (oil: number): string => `A larger team has more lanterns to fill. Oil: −${oil}.`,
    shrugged: 'One arrow only annoys it.',
    roamed: (room: RoomId): string => `The wumpus stamps out of room ${room}.`,
  },
  legend: {
    unsensed: 'This sense is still needed here',
    oil: 'Oil: each round burns one',
    fallen: 'Haul them out from next door',
    tracks: 'The last wumpus took one of these ways',
  },
};
