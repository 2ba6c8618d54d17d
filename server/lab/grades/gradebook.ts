/** What the teacher's gradebook says of each pupil. */
import { tidyLine } from '../../../shared/text.ts';
import type { Entrant } from '../entrants.ts';
import { moodlePupil, type Pupil } from '../intake/layouts.ts';
import { type PlayedMatch, type RankingRow, rowOf } from '../results/standings.ts';
import { isOnSide } from '../sides.ts';
import { gradeOf, type MeasuredMark } from './grade-scale.ts';

export interface GradebookRow extends Omit<RankingRow, 'rank'> {
  readonly entrant: Entrant;
  readonly id: string;
  readonly status: 'played' | 'never answered' | 'could not play';
  /** Null for an entrant that could not play, for a ghost, and where there is no bot to compare with. */
  readonly grade: number | null;
  readonly played: readonly PlayedMatch[];
}

export function isBuiltIn(entrant: Entrant): boolean {
  return 'contender' in entrant && typeof entrant.contender === 'string';
}

/** An entrant from a `folders` pattern has its folder's name, which in Moodle's export holds an id. */
export function pupilOf({ pupil, name }: Entrant): Pupil {
  return pupil ?? moodlePupil(name) ?? { name };
}

/** A row for each entrant but the built-in bots, in the order of their names. */
export function gradebookOf(
  entrants: readonly Entrant[],
  matches: readonly PlayedMatch[],
  marks: readonly MeasuredMark[],
): GradebookRow[] {
  const rows = entrants
    .filter((entrant) => !isBuiltIn(entrant))
    .map((entrant): GradebookRow => {
      const played = matches.filter(({ fixture }) => fixture[entrant.side] === entrant.name);
      const reports = played.map(({ report }) => report);
      const row = rowOf(entrant, reports);
      return {
        ...row,
        entrant,
        name: pupilOf(entrant).name,
        id: pupilOf(entrant).id ?? '',
        status: statusOf(entrant, played),
        grade: row.mean === null || entrant.side === 'ghost' || marks.length === 0 ? null : gradeOf(row.mean, marks),
        played,
      };
    });
  return rows.sort((one, other) => one.name.localeCompare(other.name, 'en'));
}

function statusOf({ side }: Entrant, played: readonly PlayedMatch[]): GradebookRow['status'] {
  if (played.length === 0) return 'could not play';
  const answered = played.some(({ report: { programs, turns } }) =>
    programs.some(({ seat, late, bad }) => isOnSide(seat, side) && late + bad < turns),
  );
  return answered ? 'played' : 'never answered';
}

export function opponentIn({ fixture }: PlayedMatch, side: Entrant['side']): string | null {
  return side === 'pacman' ? fixture.ghost : fixture.pacman;
}

export function matchLabel(match: PlayedMatch, side: Entrant['side']): string {
  const opponent = opponentIn(match, side);
  return tidyLine(`${match.fixture.maze}, seed ${match.report.seed}${opponent ? `, against ${opponent}` : ''}`);
}
