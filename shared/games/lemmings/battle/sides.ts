/** Who plays for which colony. */
import { isStill, type Player, type Roster, type Seat, type SeatId } from '../../../game.ts';
import { LIMITS } from '../../../limits.ts';

export const BATTLE_SEATS = 8;
export const BATTLE_BOT = 'foreman';

export type Side = Player & { readonly colony: number };

export type Sides = {
  /** In seat order. */
  readonly seated: readonly Side[];
  /** Those who have given up a seat, latest last. They return to the same colony, so that nobody can change to the winning one. */
  readonly former: readonly Side[];
};

/** There is a required seat for each colony. */
export function battleSeats(colonies: number): Seat[] {
  return Array.from({ length: BATTLE_SEATS }, (_, index) => ({
    id: `player${index + 1}`,
    required: index < colonies,
    bots: [BATTLE_BOT],
    standIn: true,
  }));
}

/**
 * Those who stay keep their colonies. The others, people before bots, each join the colony with the fewest people, and then
 * with the fewest bots. `preferred` lists every colony, and settles what that leaves open. People may join only those in `open`.
 */
export function takeSides(before: Sides, roster: Roster, preferred: readonly number[], open = preferred): Sides {
  const known = [...before.former, ...before.seated];
  const seated: Side[] = [];
  const ownColony = (player: Player): number | undefined =>
    [...known, ...seated].findLast((was) => (player.holder ? was.holder === player.holder : isKept(was, player)))
      ?.colony;
  const isKept = (was: Side, player: Player): boolean => before.seated.includes(was) && isStill(was, player);
  const load = (colony: number): number =>
    seated.reduce((sum, side) => sum + (side.colony !== colony ? 0 : side.kind === 'bot' ? 1 : BATTLE_SEATS), 0);
  const turnOf = (player: Player): number => (ownColony(player) !== undefined ? 0 : player.kind === 'bot' ? 2 : 1);
  for (const player of roster.toSorted((one, other) => turnOf(one) - turnOf(other))) {
    const [emptiest = 0] = (player.kind === 'bot' ? preferred : open).toSorted((one, other) => load(one) - load(other));
    seated.push({ ...player, colony: ownColony(player) ?? emptiest });
  }
  const former = known.filter(({ holder }) => holder && seated.every((side) => side.holder !== holder));
  return {
    seated: seated.sort((one, other) => one.seat.localeCompare(other.seat)),
    former: former.slice(-LIMITS.departed),
  };
}

export function colonyOfSeat({ seated }: Sides, seat: SeatId): number | undefined {
  return seated.find((side) => side.seat === seat)?.colony;
}

/** Its people and programs that are present. If there are none, it is the one seat whose bot or stand-in runs it. */
export function commandersOf({ seated }: Sides, colony: number): SeatId[] {
  const crew = seated.filter((side) => side.colony === colony);
  const present = crew.filter(({ kind, away }) => kind !== 'bot' && !away);
  return (present.length > 0 ? present : crew.slice(0, 1)).map(({ seat }) => seat);
}
