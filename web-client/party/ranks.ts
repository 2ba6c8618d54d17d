import type { MemberId, NightInfo } from '../../shared/protocol.ts';

export interface Rank {
  /** From 1. After two people in first place comes third. */
  readonly place: number;
  readonly points: number;
  readonly members: readonly MemberId[];
}

/** Groups the night's scores, which are best first, by equal points. */
export function ranksOf(scores: NightInfo['scores']): Rank[] {
  return [...new Set(scores.map(({ points }) => points))].map((points) => ({
    place: 1 + scores.findIndex((score) => score.points === points),
    points,
    members: scores.filter((score) => score.points === points).map(({ member }) => member),
  }));
}

export interface Row {
  readonly place: number;
  readonly points: number;
  readonly member: MemberId;
}

export function rowsOf(scores: NightInfo['scores']): Row[] {
  return ranksOf(scores).flatMap(({ members, ...rank }) => members.map((member) => ({ ...rank, member })));
}

const LEADERS = 3;
const NEIGHBOURS = 2;

/** The leaders, and a member with their neighbours. If those are close together, or the member has no row, the first `size`. */
export function excerptOf(rows: readonly Row[], member: MemberId | null, size: number): Row[] {
  const own = rows.findIndex((row) => row.member === member);
  if (own < 0 || own + NEIGHBOURS < size) return rows.slice(0, size);
  return rows.filter((_, index) => index < LEADERS || Math.abs(index - own) <= NEIGHBOURS);
}

/** Up to `limit` of those who share something, with `own` first if some must be left out. */
export function firstNames(members: readonly MemberId[], limit: number, own?: MemberId | null): readonly MemberId[] {
  if (members.length <= limit) return members;
  return [...members.filter((id) => id === own), ...members.filter((id) => id !== own)].slice(0, limit);
}
