/** A round's best moment, and the awards that come from what happened in the night. */
import type { FeatInfo, Highlight, Recap } from '../../../shared/party-protocol.ts';
import { bestOfEach } from '../../matches/state/feats.ts';
import type { MatchFeat } from '../../matches/state/match.ts';
import { type Room, withRound } from '../state/room.ts';

/** The podium has room for this many beside its other awards. */
const FEAT_AWARDS = 6;

/** Takes in the feats, best first, of the scored match with this number. */
export function addFeats(room: Room, match: number, made: readonly MatchFeat[]): Room {
  const counts = ({ member }: { member: string }): boolean => !wasRemoved(room, member);
  const best = made.find(counts);
  if (!best) return room;
  const added = made.map(({ kind, value, merit, member }) => ({ kind, value, merit, member, game: room.choice.game }));
  const feats = bestOfEach([...(room.feats ?? []), ...added].filter(counts), ({ game, kind }) => `${game} ${kind}`);
  const leads = best.merit > (room.round?.highlight?.merit ?? -Infinity);
  return withRound({ ...room, feats }, leads ? { highlight: { ...best, match } } : {});
}

export function recapOf(room: Room, replayOf: (match: number) => string): Recap | undefined {
  const { podium, round } = room;
  if (podium) return { feats: featAwards(room) };
  if (!round?.over) return undefined;
  const highlight = highlightOf(room, replayOf);
  // A shared round's message has its points already.
  return { ...(highlight && { highlight }), ...(!round.isShared && { gained: round.points }) };
}

/** Each game's best comes before any game's second. */
function featAwards(room: Room): FeatInfo[] {
  const feats = (room.feats ?? []).filter(({ member }) => !wasRemoved(room, member));
  return [...new Set([...bestOfEach(feats, ({ game }) => game), ...feats])]
    .slice(0, FEAT_AWARDS)
    .map(({ game, kind, value, member }) => ({ game, kind, value, member }));
}

function highlightOf(room: Room, replayOf: (match: number) => string): Highlight | undefined {
  const { round, choice } = room;
  if (!round?.highlight || wasRemoved(room, round.highlight.member)) return undefined;
  const { match, at, seat, kind, value, member } = round.highlight;
  return { game: choice.game, kind, value, member, replay: replayOf(match), at, seat };
}

function wasRemoved({ departed }: Room, member: string): boolean {
  return departed.some(({ id, removed }) => id === member && removed);
}
