import { pacmanFormat } from '../../games/pacman/program-format.ts';
import { JSON_HINTS } from '../../programs/json-player.ts';
import { faultLines } from '../../programs/report.ts';
import type { Entrant } from '../entrants.ts';
import type { Fixture } from '../fixtures.ts';
import type { FixtureReport } from '../play-fixture.ts';
import { type EntrantSide, isOnSide, SCORING, SIDES } from '../sides.ts';

export interface RankingRow {
  readonly name: string;
  /** Entrants with the same mean share a rank. Null for an entrant that could not play. */
  readonly rank: number | null;
  /** The mean score. For a ghost it is Pacman's. */
  readonly mean: number | null;
  /** Half the width of the mean's 95% confidence interval. Null with fewer than two matches. */
  readonly margin: number | null;
  readonly matches: number;
  readonly wins: number;
  readonly late: number;
  readonly bad: number;
  readonly note: string;
}

export interface PlayedMatch {
  readonly fixture: Fixture;
  readonly report: FixtureReport;
}

export interface Ranking {
  readonly side: EntrantSide;
  readonly rows: readonly RankingRow[];
}

/** Student's t at 97.5%, for 1 to 9 degrees of freedom. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

export function estimate(scores: readonly number[]): Pick<RankingRow, 'mean' | 'margin'> {
  const count = scores.length;
  const mean = scores.reduce((sum, score) => sum + score, 0) / count;
  if (count < 2) return { mean: count > 0 ? mean : null, margin: null };
  const freedom = count - 1;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / freedom;
  // From 10 degrees of freedom on, this series is within 0.003 of t.
  const quantile = SMALL_T[freedom - 1] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2;
  return { mean, margin: quantile * Math.sqrt(variance / count) };
}

export function rankingsOf(entrants: readonly Entrant[], played: readonly PlayedMatch[]): Ranking[] {
  const sides = SIDES.filter((side) => entrants.some((entrant) => entrant.side === side));
  return sides.map((side) => {
    const rows = entrants
      .filter((entrant) => entrant.side === side)
      .map((entrant) =>
        rowOf(
          entrant,
          played.filter(({ fixture }) => fixture[side] === entrant.name).map(({ report }) => report),
        ),
      );
    return { side, rows: ranked(rows, SCORING[side].lowerIsBetter ? 1 : -1) };
  });
}

export function rowOf(entrant: Entrant, reports: readonly FixtureReport[]): Omit<RankingRow, 'rank'> {
  const own = reports.flatMap(({ programs }) => programs.filter(({ seat }) => isOnSide(seat, entrant.side)));
  const faulty =
    own.find(({ firstTrouble, firstRefused, stopped }) => firstTrouble ?? firstRefused ?? stopped) ??
    own.find(({ firstExtra }) => firstExtra);
  const faults = faulty ? faultsOf(faulty) : [];
  return {
    name: entrant.name,
    ...estimate(reports.map(({ score }) => score)),
    matches: reports.length,
    wins: reports.filter(({ result }) => result === SCORING[entrant.side].win).length,
    late: own.reduce((sum, { late }) => sum + late, 0),
    bad: own.reduce((sum, { bad }) => sum + bad, 0),
    note: 'failure' in entrant ? entrant.failure : faults.map((line) => line.trim()).join(' '),
  };
}

export function faultsOf(report: FixtureReport['programs'][number]): string[] {
  return faultLines(report, report.letters ? pacmanFormat(report.letters) : JSON_HINTS);
}

function ranked(rows: readonly Omit<RankingRow, 'rank'>[], sign: 1 | -1): RankingRow[] {
  const cost = ({ mean }: Pick<RankingRow, 'mean'>): number => (mean === null ? Number.MAX_VALUE : sign * mean);
  return rows
    .toSorted((one, other) => cost(one) - cost(other))
    .map((row) => ({
      ...row,
      rank: row.mean === null ? null : 1 + rows.filter((other) => cost(other) < cost(row)).length,
    }));
}
