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
