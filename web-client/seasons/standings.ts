/** Adds a season's rounds up. The page does this, so that a host can join or remove people and nights at no cost to the server. */
import { type Rating, rate, rating } from 'openskill';
import type { Attendee, Night } from '../../shared/profile.ts';

export interface Totals {
  points: number;
  wins: number;
  matches: number;
}

export interface Standing extends Attendee, Totals {
  /** From 1. Equal points share a place. */
  readonly place: number;
  readonly nights: number;
  /** A game has a rating once the player has finished above or below someone in it. */
  readonly byGame: ReadonlyMap<string, Totals & { readonly rating?: number }>;
}

interface Entrant {
  attendee: Attendee;
  readonly nights: Set<string>;
  readonly games: Map<string, Totals & { skill?: Rating }>;
}

/** A newcomer's rating, and what one unit of openskill's mean adds to it. */
const RATING = { start: 1000, perUnit: 40 };
/** Openskill's model hardly moves the ratings of a large field with many ties, so a round is rated in heats of this size. */
const HEAT = 8;

/** Best first. Each has the name and look of their latest night. */
export function standingsOf(nights: readonly Night[]): Standing[] {
  const entrants = new Map<string, Entrant>();
  for (const { id, people, rounds } of nights) {
    for (const { game, lines } of rounds) {
      // Two of a night's people are one player if the host has joined them.
      const played = new Map<{ skill?: Rating }, number>();
      for (const [index, points, wins, matches] of lines) {
        const attendee = people[index] as Attendee;
        const entrant = entrants.get(attendee.player) ?? { attendee, nights: new Set(), games: new Map() };
        const totals = entrant.games.get(game) ?? { points: 0, wins: 0, matches: 0 };
        entrants.set(attendee.player, Object.assign(entrant, { attendee }));
        entrant.nights.add(id);
        entrant.games.set(game, Object.assign(totals, sumOf([totals, { points, wins, matches }])));
        // A backer earns points without playing.
        if (matches > 0) played.set(totals, points);
      }
      rateRound([...played]);
    }
  }
  return placed([...entrants.values()].map(standingOf));
}

/** The standings in one game. */
export function standingsIn(standings: readonly Standing[], game: string): Standing[] {
  return placed(standings.flatMap((one) => (one.byGame.has(game) ? { ...one, ...one.byGame.get(game) } : [])));
}

/** A round's points follow from places and are worth the same at every table, so they rank all who played in it. */
function rateRound(played: readonly (readonly [{ skill?: Rating }, number])[]): void {
  const ranked = played.toSorted(([, one], [, other]) => other - one);
  const count = Math.ceil(ranked.length / HEAT);
  for (let number = 0; number < count; number++) {
    const heat = ranked.filter((_, index) => index % count === number);
    const rank = heat.map(([, points]) => 1 + heat.findIndex(([, other]) => other === points));
    if (rank.at(-1) === 1) continue;
    const rated = rate(
      heat.map(([{ skill = rating() }]) => [skill]),
      { rank },
    );
    for (const [index, [totals]] of heat.entries()) totals.skill = rated[index]?.[0];
  }
}

function standingOf({ attendee, nights, games }: Entrant): Omit<Standing, 'place'> {
  const shown = ({ mu }: Rating): number => Math.round(RATING.start + RATING.perUnit * (mu - rating().mu));
  const byGame = new Map(
    [...games].map(([game, { skill, ...totals }]) => [game, { ...totals, rating: skill && shown(skill) }]),
  );
  return { ...attendee, ...sumOf([...games.values()]), nights: nights.size, byGame };
}

function sumOf(all: readonly Totals[]): Totals {
  const sum = (key: keyof Totals): number => all.reduce((total, one) => total + one[key], 0);
  return { points: sum('points'), wins: sum('wins'), matches: sum('matches') };
}

function placed(standings: readonly Omit<Standing, 'place'>[]): Standing[] {
  const sorted = standings.toSorted((one, other) => other.points - one.points || other.wins - one.wins);
  return sorted.map((one) => ({ ...one, place: 1 + sorted.findIndex(({ points }) => points === one.points) }));
}
