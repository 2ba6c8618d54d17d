/** What a change of players does to a rescue. */
import type { MatchTime, Roster, SeatId } from '../../../game.ts';
import type { Lemming } from '../view.ts';
import { stopChoosing } from './choosing.ts';
import { reseatCrew } from './crew.ts';
import { crewOf, type RescueMatch, resolveVote } from './match.ts';

/** Nothing that was done from a vacated seat passes to its next player. */
export function reseatRescue(
  before: RescueMatch,
  roster: Roster,
  isVacated: (seat: SeatId) => boolean,
  now: MatchTime,
): RescueMatch {
  const stays = (seat: SeatId): boolean => !isVacated(seat);
  const credited = <Item extends { readonly by?: SeatId | null }>(item: Item): Item =>
    item.by && isVacated(item.by) ? { ...item, by: null } : item;
  const withCredits = <Moment extends { readonly lemmings: readonly Lemming[] }>(moment: Moment): Moment => ({
    ...moment,
    lemmings: moment.lemmings.map(credited),
  });
  const isPresent = (seat: SeatId): boolean => stays(seat) && roster.some((one) => one.seat === seat && !one.away);
  const absent = before.choosing?.seats.filter((seat) => !isPresent(seat)) ?? [];
  const match = absent.reduce((each, seat) => stopChoosing(each, seat, now), before);
  const { vote, decision } = match;
  return resolveVote(
    {
      ...match,
      roster,
      crew: reseatCrew(crewOf(match), roster),
      world: withCredits(match.world),
      snapshots: match.snapshots.map(withCredits),
      picks: match.picks.filter(({ seat }) => stays(seat)),
      vote: vote && { ...credited(vote), yes: vote.yes.filter(stays), no: vote.no.filter(stays) },
      decision: decision ? credited(decision) : null,
    },
    now,
  );
}
