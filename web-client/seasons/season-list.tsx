import type { JSX } from 'preact';
import type { SeasonLink } from '../../shared/profile.ts';
import { PROFILE_LIMITS } from '../../shared/profile-limits.ts';
import { profileMessages } from '../profile/i18n/messages.ts';
import { onSubmit, Problem, Section } from '../profile/parts.tsx';
import { requestWithProfile, useAction } from '../profile/requests.ts';
import { formatDate } from '../replays/format.ts';
import { urlOf } from '../route.ts';
import { seasonName } from './names.ts';

/** The seasons that a profile hosts or has played in. */
export function SeasonList({ seasons }: { seasons: readonly SeasonLink[] }): JSX.Element {
  const { run, problem } = useAction();
  const text = profileMessages.season;
  const begin = async (name: string): Promise<void> => {
    const { id } = await requestWithProfile<{ id: string }>('POST', 'api/seasons', { name });
    location.assign(urlOf(`season/${id}`));
  };
  return (
    <Section title={text.list}>
      <p class="hint muted">{text.about}</p>
      <ul class="kept-list">
        {seasons.map((season) => (
          <li key={season.id}>
            <a class="display" href={urlOf(`season/${season.id}`).href}>
              <bdi>{seasonName(season)}</bdi>
            </a>
            <small class="muted">
              {text.nightCount(season.nights)} · {formatDate(season.playedAt ?? season.beganAt)}
            </small>
            {season.relation === 'current' && <small>{text.isCurrent}</small>}
          </li>
        ))}
      </ul>
      <form class="field-and-button" onSubmit={onSubmit((field) => run(() => begin(field('name'))))}>
        <label class="field">
          <span>{text.newName}</span>
          <input name="name" required dir="auto" maxLength={PROFILE_LIMITS.nameLength} autoComplete="off" />
        </label>
        <button type="submit">{text.begin}</button>
      </form>
      <Problem text={problem} />
    </Section>
  );
}
