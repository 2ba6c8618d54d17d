import type { JSX } from 'preact';
import { language } from '../kit/language.ts';
import { TeamTag } from '../party/team-tag.tsx';
import { tableMessages } from './i18n/messages.ts';
import type { RoundProps } from './round-props.ts';

/** The teams, best first. */
export function TeamMeans({ session, room }: RoundProps): JSX.Element | null {
  if (!room.teams) return null;
  const own = room.members.find(({ id }) => id === session.me.value)?.team;
  const teams = room.teams.list.map((team, index) => ({ ...team, index })).sort((a, b) => b.points - a.points);
  return (
    <ol class="team-means" aria-label={tableMessages.teams}>
      {teams.map(({ name, points, index }) => (
        <li key={index} aria-current={index === own || undefined}>
          <TeamTag team={index} name={name} />{' '}
          <span class="display">{points.toLocaleString(language, { minimumFractionDigits: 1 })}</span>
        </li>
      ))}
    </ol>
  );
}
