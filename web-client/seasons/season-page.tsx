import type { JSX } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { Season, SeasonLink } from '../../shared/profile.ts';
import { serverInfo } from '../api.ts';
import { messages, titleOf } from '../i18n/messages.ts';
import { profileMessages } from '../profile/i18n/messages.ts';
import { FetchedPage, Section } from '../profile/parts.tsx';
import { fetchProfile, RequestFailed, request, useFetched } from '../profile/requests.ts';
import { urlOf } from '../route.ts';
import { HostTools } from './host-tools.tsx';
import { seasonName } from './names.ts';
import { Nights } from './nights.tsx';
import { SeasonTable } from './season-table.tsx';
import { standingsOf } from './standings.ts';
import './seasons.css';

interface Loaded {
  readonly season: Season;
  /** The games that have been played, with their titles. */
  readonly titles: Readonly<Record<string, string>>;
  /** The host's other seasons. */
  readonly others: readonly SeasonLink[];
}

/** `latest` stands for the one in which this device has most recently hosted or played, and `current` for the one that it hosts now. */
async function fetchSeason(asked: string): Promise<Loaded> {
  const [{ seasons }, { games }] = await Promise.all([fetchProfile(), serverInfo()]);
  const [latest] = seasons.toSorted((one, other) => (other.playedAt ?? 0) - (one.playedAt ?? 0));
  const current = seasons.find(({ relation }) => relation === 'current');
  const id = asked === 'latest' ? latest?.id : asked === 'current' ? (current ?? latest)?.id : asked;
  if (!id) throw new RequestFailed(profileMessages.season.none);
  const season = await request<Season>('GET', `api/seasons/${id}`);
  // The address can then be shared.
  if (id !== asked) history.replaceState(null, '', urlOf(`season/${id}`));
  const played = new Set(season.nights.flatMap(({ rounds }) => rounds.map(({ game }) => game)));
  const titleFor = (game: string): string => titleOf(games.find((one) => one.id === game)?.titles ?? { en: game });
  return {
    season,
    titles: Object.fromEntries([...played].map((game) => [game, titleFor(game)])),
    others: seasons.filter((other) => other.relation !== 'guest' && other.id !== id),
  };
}

export function SeasonPage({ id }: { id: string }): JSX.Element {
  const fetched = useFetched(useCallback(() => fetchSeason(id), [id]));
  return (
    <FetchedPage title={profileMessages.season.heading} fetched={fetched}>
      {(loaded) => <Body {...loaded} refresh={fetched.refresh} />}
    </FetchedPage>
  );
}

function Body({ season, titles, others, refresh }: Loaded & { refresh(): Promise<void> }): JSX.Element {
  const standings = useMemo(() => standingsOf(season.nights), [season]);
  const text = profileMessages.season;
  return (
    <>
      <Section title={seasonName(season)}>
        {standings.length > 0 ? (
          <SeasonTable season={season} standings={standings} titles={titles} />
        ) : (
          <p class="muted">{text.noNights}</p>
        )}
      </Section>
      <Nights season={season} others={others} refresh={refresh} />
      {season.relation !== 'guest' && <HostTools season={season} standings={standings} refresh={refresh} />}
      <div class="elsewhere">
        <a href={urlOf('me').href}>{messages.home.profile}</a>
      </div>
    </>
  );
}
