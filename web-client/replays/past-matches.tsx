import type { JSX } from 'preact';
import type { PastMatch } from '../../shared/replay/replay.ts';
import { serverInfo } from '../api.ts';
import { messages, titleOf } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { creditedName } from '../room/placings.ts';
import { formatNames, formatTime, minutesAndSeconds } from './format.ts';
import { replayMessages } from './i18n/messages.ts';
import { fetchList, problemText } from './requests.ts';
import { WatchLink } from './watch-link.tsx';
import './lists.css';

export function PastMatches({ code }: { code: string }): JSX.Element {
  const matches = useLoaded(`api/rooms/${code}/matches`, fetchList<PastMatch>);
  const server = useLoaded('server', serverInfo);
  if (!matches || !server) return <p class="muted">{replayMessages.loading}</p>;
  if (!Array.isArray(matches)) return <p class="problem">{problemText(matches)}</p>;
  if (server instanceof Error) return <p class="problem">{problemText(server)}</p>;
  if (matches.length === 0) return <p class="muted">{replayMessages.noMatches}</p>;
  return (
    <ol class="entries past-matches">
      {matches.map((match) => (
        <li key={match.replay}>
          <div>
            <strong>{titleOf(server.games.find(({ id }) => id === match.game)?.titles ?? { en: match.game })}</strong>
            <small class="muted">
              {formatTime(match.endedAt)} · {minutesAndSeconds(match.length)} · {formatNames(namesIn(match))}
            </small>
          </div>
          <WatchLink replay={match.replay} fromRoom />
        </li>
      ))}
    </ol>
  );
}

/** Best first. */
function namesIn({ standings }: PastMatch): string[] {
  const ranked = standings.toSorted((one, other) => one.rank - other.rank);
  return [
    ...new Set(
      ranked.flatMap(({ name, ...standing }) =>
        name ? creditedName(name, standing) : standing.bot ? messages.seats.bot : [],
      ),
    ),
  ];
}
