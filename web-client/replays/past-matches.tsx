import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PastMatch } from '../../shared/replay/replay.ts';
import { serverInfo } from '../api.ts';
import { messages, titleOf } from '../i18n/messages.ts';
import { bidiIsolate } from '../kit/bidi.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { matchesName } from '../party/find-name.ts';
import { partyMessages } from '../party/i18n/messages.ts';
import { NameSearch } from '../party/name-search.tsx';
import { creditedName } from '../room/placings.ts';
import { formatNames, formatTime, minutesAndSeconds } from './format.ts';
import { replayMessages } from './i18n/messages.ts';
import { fetchList, problemText } from './requests.ts';
import { WatchLink } from './watch-link.tsx';
import './lists.css';

/** A longer list, as a round at many tables makes, can be narrowed to one person's matches. */
const SHORT_LIST = 10;
const MAX_NAMES = 6;

/** `path` is the route of a room's matches, or of a night's. */
export function PastMatches({
  path,
  ownName,
  none = replayMessages.noMatches,
}: {
  path: string;
  ownName?: string;
  none?: string;
}): JSX.Element {
  const [typed, setTyped] = useState('');
  const [onlyOwn, setOnlyOwn] = useState(true);
  const matches = useLoaded(path, fetchList<PastMatch>);
  const server = useLoaded('server', serverInfo);
  if (!matches || !server) return <p class="muted">{replayMessages.loading}</p>;
  if (!Array.isArray(matches)) return <p class="problem">{problemText(matches)}</p>;
  if (server instanceof Error) return <p class="problem">{problemText(server)}</p>;
  if (matches.length === 0) return <p class="muted">{none}</p>;
  const isLong = matches.length > SHORT_LIST;
  const own = isLong ? matches.filter(({ standings }) => standings.some(({ name }) => name === ownName)) : [];
  const hasTyped = ({ standings }: PastMatch): boolean => standings.some(({ name }) => matchesName(name ?? '', typed));
  const shown = typed ? matches.filter(hasTyped) : onlyOwn && own.length > 0 ? own : matches;
  return (
    <div class="stack">
      {isLong && <NameSearch typed={typed} onType={setTyped} />}
      {own.length > 0 && !typed && (
        <label class="field tick">
          <input type="checkbox" checked={onlyOwn} onChange={() => setOnlyOwn(!onlyOwn)} />
          <span>{partyMessages.onlyMine}</span>
        </label>
      )}
      {shown.length === 0 && <p class="muted">{partyMessages.nobodyFound}</p>}
      <ol class="entries past-matches">
        {shown.map((match) => (
          <li key={match.replay}>
            <div>
              <strong>{titleOf(server.games.find(({ id }) => id === match.game)?.titles ?? { en: match.game })}</strong>
              <small class="muted">
                {formatTime(match.endedAt)} · {minutesAndSeconds(match.length)} · {listOf(namesIn(match))}
              </small>
            </div>
            <WatchLink replay={match.replay} fromRoom />
          </li>
        ))}
      </ol>
    </div>
  );
}

function listOf(names: readonly string[]): string {
  if (names.length <= MAX_NAMES) return formatNames(names);
  return `${names
    .slice(0, MAX_NAMES - 1)
    .map(bidiIsolate)
    .join(', ')} ${partyMessages.more(names.length - MAX_NAMES + 1)}`;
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
