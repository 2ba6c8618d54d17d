/** What the quarry and the hazards do. */
import type { SeatId } from '../../game.ts';
import { tunnelsOf } from './cave.ts';
import { caveIn, draw, type Hunt, type Hunter, holds, living, livingHunter, logEvent, withHunter } from './hunt.ts';
import { VARIANTS } from './variants.ts';
import type { DangerKind, RoomId } from './view.ts';

type Encounter = (hunt: Hunt, hunter: Hunter) => Hunt;

const ENCOUNTERS: readonly [DangerKind, Encounter][] = [
  ['quarry', bump],
  ['pit', (hunt, hunter) => killHunter(hunt, hunter, 'pit')],
  ['lusers', rob],
  ['bats', carryOff],
];

/** Moves a hunter into a room and resolves its dangers in order, until the hunter dies or the hunt is lost. */
export function enter(before: Hunt, seat: SeatId, room: RoomId): Hunt {
  return ENCOUNTERS.reduce(
    (hunt, [kind, meet]) => {
      const hunter = livingHunter(hunt, seat);
      // A descent goes on with an empty quiver, since there may be arrows to find.
      const goesOn = hunt.arrows > 0 || hunt.descent;
      return hunter && goesOn && holds(hunt, room, kind) ? meet(hunt, hunter) : hunt;
    },
    withHunter(before, seat, { room }),
  );
}

export function killHunter(hunt: Hunt, { seat, room }: Hunter, cause: 'quarry' | 'pit' | 'shot'): Hunt {
  return logEvent(withHunter(hunt, seat, { alive: false }), { type: 'fell', seat, room, cause });
}

/** The quarry takes one of its three tunnels or stays, each with chance 1/4, and kills every hunter in its new room. */
export function wakeQuarry(asleep: Hunt): Hunt {
  const [lair = 0] = asleep.placement.quarry;
  const [hunt, room] = draw(asleep, (random) => random.pick([...tunnelsOf(caveIn(asleep), lair), lair]));
  const moved = room !== lair;
  const awake = logEvent(
    {
      ...hunt,
      placement: { ...hunt.placement, quarry: [room] },
      quarryPath: hunt.quarryPath.concat(moved ? room : []),
    },
    { type: 'woke', moved: VARIANTS[hunt.setUp.variant].announcesQuarry ? moved : null },
  );
  return maul(awake, room);
}

/** The quarry kills every hunter in `room`. */
export function maul(hunt: Hunt, room: RoomId): Hunt {
  return living(hunt)
    .filter((hunter) => hunter.room === room)
    .reduce((next, hunter) => killHunter(next, hunter, 'quarry'), hunt);
}

function bump(hunt: Hunt, hunter: Hunter): Hunt {
  const bumped = logEvent(hunt, { type: 'bumped', seat: hunter.seat, room: hunter.room });
  return VARIANTS[hunt.setUp.variant].bumpedQuarry === 'wakes'
    ? wakeQuarry(bumped)
    : killHunter(bumped, hunter, 'quarry');
}

function rob(hunt: Hunt, { seat, room }: Hunter): Hunt {
  return logEvent({ ...hunt, arrows: hunt.arrows - 1 }, { type: 'robbed', seat, room });
}

function carryOff(before: Hunt, { seat, room: from }: Hunter): Hunt {
  const { batsMove, landing } = VARIANTS[before.setUp.variant];
  const seized = logEvent(before, { type: 'seized', seat, room: from });
  const aloft = batsMove ? shift(seized, 'bats', seized.placement.bats) : seized;
  const landings = caveIn(aloft).filter(({ room }) => landing === 'any-room' || room !== from);
  const [hunt, { room }] = draw(aloft, (random) => random.pick(landings));
  return enter(logEvent(hunt, { type: 'dropped', seat, from, room }), seat, room);
}

/** In a variant with `shifts`, sometimes moves all hazards of one kind to empty rooms. */
export function maybeShiftHazards(before: Hunt): Hunt {
  const { shifts, kinds } = VARIANTS[before.setUp.variant];
  if (!shifts || before.round < shifts.fromRound) return before;
  const hazards = kinds.filter((kind) => kind !== 'quarry');
  const [hunt, kind] = draw(before, (random) => (random.fraction() < shifts.chance ? random.pick(hazards) : null));
  return kind ? shift(hunt, kind, Object.values(hunt.placement).flat()) : hunt;
}

/** Moves all hazards of a kind to random rooms, except those in `avoid` and those with a living hunter. */
function shift(before: Hunt, kind: DangerKind, avoid: readonly RoomId[]): Hunt {
  const taken = [...avoid, ...living(before).map(({ room }) => room)];
  const [hunt, order] = draw(before, (random) => random.shuffled(caveIn(before).map(({ room }) => room)));
  const rooms = order.filter((room) => !taken.includes(room)).slice(0, hunt.placement[kind].length);
  // A large team can leave too few rooms empty. The hazards left over stay where they are.
  const placed = [...rooms, ...hunt.placement[kind].slice(rooms.length)];
  return logEvent({ ...hunt, placement: { ...hunt.placement, [kind]: placed } }, { type: 'shifted', kind });
}
