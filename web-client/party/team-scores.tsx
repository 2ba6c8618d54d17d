import type { JSX } from 'preact';
import type { TeamsInfo } from '../../shared/party-protocol.ts';
import { language } from '../kit/language.ts';
import { partyMessages } from './i18n/messages.ts';
import { TeamTag, teamColour } from './team-tag.tsx';

/** Each team's mean, best first, over a bar of that length. */
export function TeamScores({ teams: { list }, own }: { teams: TeamsInfo; own?: number }): JSX.Element {
  const ranked = list.map((entry, team) => ({ ...entry, team })).sort((one, other) => other.points - one.points);
  const best = ranked[0]?.points || 1;
  return (
    <div class="team-scores">
      <ol aria-label={partyMessages.teams.heading}>
        {ranked.map(({ team, name, points }) => (
          <li key={team} aria-current={team === own || undefined}>
            <span class="length" style={{ width: `${(100 * points) / best}%`, background: teamColour(team) }} />
            <span class="place muted">{1 + ranked.findIndex((other) => other.points === points)}</span>
            <TeamTag team={team} name={name} />
            <span class="display">{points.toLocaleString(language, { minimumFractionDigits: 1 })}</span>
          </li>
        ))}
      </ol>
      <p class="muted rest">{partyMessages.teams.mean}</p>
    </div>
  );
}
