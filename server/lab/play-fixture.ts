/** Plays one match of a tournament, in any game, and reports it in one form. */
import { GAMES } from '../games/built-in.ts';
import { type GameMatch, playGameMatch } from '../games/game-match.ts';
import { importGames } from '../games/load-games.ts';
import { type HeadlessMatch, type MatchReport, playLabMatch } from '../games/pacman/headless.ts';
import type { ProgramReport } from '../programs/report.ts';

export type FixtureMatch = HeadlessMatch | GameMatch;

/** Journals store it. Only Pacman has `lives` and `letters`, and only other games are `won` or `lost`. */
export interface FixtureReport extends Omit<MatchReport, 'result' | 'lives' | 'programs'> {
  readonly result: MatchReport['result'] | 'won' | 'lost';
  readonly lives?: number;
  readonly programs: readonly (ProgramReport & { readonly letters?: string })[];
}

export async function playFixture(match: FixtureMatch): Promise<FixtureReport> {
  if (!('game' in match)) return playLabMatch(match);
  const game = (match.module ? await importGames(match.module) : GAMES).find(({ id }) => id === match.game);
  if (!game) throw new Error(`There is no game "${match.game}".`);
  const { seed, standings, cutShort, turns, programs } = await playGameMatch(game.rules, match);
  const own = standings.find(({ seat }) => seat === match.seats[0]);
  const result = own?.rank === 1 ? 'won' : 'lost';
  return { seed, result: cutShort ? 'unfinished' : result, score: own?.score ?? 0, turns, programs };
}
