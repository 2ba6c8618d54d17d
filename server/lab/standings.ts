import type { MatchReport } from '../games/pacman/headless.ts';
import { troubleLines } from '../programs/report-text.ts';
import type { Entrant, Side } from './entrants.ts';
import type { Fixture } from './fixtures.ts';

export interface Row {
  readonly name: string;
  /** Equal means share a rank. An entrant that could not play has none. */
  readonly rank: number | null;
  /** Pacman's score, which ghosts want low. */
  readonly mean: number | null;
  /** Half the width of the mean's 95% confidence interval. One match gives none. */
  readonly margin: number | null;
  readonly matches: number;
  readonly wins: number;
  readonly late: number;
  readonly bad: number;
  readonly note: string;
}

export interface Played {
  readonly fixture: Fixture;
  readonly report: MatchReport;
}

export interface Table {
  readonly side: Side;
  readonly rows: readonly Row[];
}

/** Student's t at 97.5%, for 1 to 9 degrees of freedom. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

export function estimate(scores: readonly number[]): Pick<Row, 'mean' | 'margin'> {
  const count = scores.length;
  const mean = scores.reduce((sum, score) => sum + score, 0) / count;
  if (count < 2) return { mean: count > 0 ? mean : null, margin: null };
  const freedom = count - 1;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / freedom;
  // From 10 on, this series is within 0.003 of t.
  const quantile = SMALL_T[freedom - 1] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2;
  return { mean, margin: quantile * Math.sqrt(variance / count) };
}

export function tablesOf(entrants: readonly Entrant[], played: readonly Played[]): Table[] {
  const sides = (['pacman', 'ghost'] as const).filter((side) => entrants.some((entrant) => entrant.side === side));
  return sides.map((side) => {
    const rows = entrants
      .filter((entrant) => entrant.side === side)
      .map((entrant) =>
        rowOf(
          entrant,
          played.filter(({ fixture }) => fixture[side] === entrant.name).map(({ report }) => report),
        ),
      );
    return { side, rows: ranked(rows, side === 'pacman' ? -1 : 1) };
  });
}

function rowOf(entrant: Entrant, reports: readonly MatchReport[]): Omit<Row, 'rank'> {
  const isPacman = entrant.side === 'pacman';
  const own = reports.flatMap(({ programs }) => programs.filter(({ seat }) => (seat === 'pacman') === isPacman));
  const troubled = own.find(({ firstTrouble }) => firstTrouble);
  const trouble = troubled ? troubleLines(troubled) : [];
  return {
    name: entrant.name,
    ...estimate(reports.map(({ score }) => score)),
    matches: reports.length,
    wins: reports.filter(({ result }) => result === (isPacman ? 'pacman' : 'ghosts')).length,
    late: own.reduce((sum, { late }) => sum + late, 0),
    bad: own.reduce((sum, { bad }) => sum + bad, 0),
    note: 'failure' in entrant ? entrant.failure : trouble.map((line) => line.trim()).join(' '),
  };
}

function ranked(rows: readonly Omit<Row, 'rank'>[], sign: 1 | -1): Row[] {
  const cost = ({ mean }: Pick<Row, 'mean'>): number => (mean === null ? Number.MAX_VALUE : sign * mean);
  return rows
    .toSorted((one, other) => cost(one) - cost(other))
    .map((row) => ({
      ...row,
      rank: row.mean === null ? null : 1 + rows.filter((other) => cost(other) < cost(row)).length,
    }));
}
