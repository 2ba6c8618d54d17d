/** A player's score and lemmings follow them from seat to seat. */
import type { Returning, SeatId } from '../../../game.ts';
import type { ColonyLemming } from '../view.ts';
import type { ColonyMatch } from './match.ts';

/** `lemmings` are the ids of those in play. */
export type Progress = { readonly score: number; readonly lemmings: readonly number[] };

export function progressIn({ scores, colony }: ColonyMatch, seat: SeatId): Progress {
  return { score: scores[seat] ?? 0, lemmings: colony.lemmings.filter(({ by }) => by === seat).map(({ id }) => id) };
}

/** A lemming that is saved while its player has no seat counts for the goal, and for nobody's score. */
export function reseatColony(
  match: ColonyMatch,
  isVacated: (seat: SeatId) => boolean,
  returning: Returning,
): ColonyMatch {
  const back = Object.entries(returning as Readonly<Record<SeatId, Progress>>);
  const owners = new Map(back.flatMap(([seat, { lemmings }]) => lemmings.map((id) => [id, seat])));
  const owned = (lemming: ColonyLemming): ColonyLemming => ({
    ...lemming,
    by: owners.get(lemming.id) ?? (isVacated(lemming.by) ? '' : lemming.by),
  });
  const { colony } = match;
  return {
    ...match,
    colony: { ...colony, lemmings: colony.lemmings.map(owned), left: colony.left.map(owned) },
    scores: Object.fromEntries([
      ...Object.entries(match.scores).filter(([seat]) => !isVacated(seat)),
      ...back.map(([seat, { score }]) => [seat, score]),
    ]),
  };
}
