/** A season's past nights, each with its podium, its scores and its replays. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Night, Season, SeasonLink } from '../../shared/profile.ts';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { bidiIsolate } from '../kit/bidi.ts';
import { partyMessages } from '../party/i18n/messages.ts';
import { profileMessages } from '../profile/i18n/messages.ts';
import { Problem } from '../profile/parts.tsx';
import { request, useAction } from '../profile/requests.ts';
import { formatDate, formatTime } from '../replays/format.ts';
import { PastMatches } from '../replays/past-matches.tsx';
import { playerName, seasonName } from './names.ts';
import { type Standing, standingsOf } from './standings.ts';
import '../styles/podium.css';

const NAMED_ON_A_STEP = 4;

interface Props {
  readonly season: Season;
  /** The host's other seasons, to which a night can be moved. */
  readonly others: readonly SeasonLink[];
  refresh(): Promise<void>;
}

export function Nights(props: Props): JSX.Element {
  return (
    <ol class="nights">
      {props.season.nights.toReversed().map((night) => (
        <PastNight key={night.id} night={night} {...props} />
      ))}
    </ol>
  );
}

function PastNight({ night, season, others, refresh }: Props & { night: Night }): JSX.Element {
  const standings = useMemo(() => standingsOf([night]), [night]);
  const [isOpen, setOpen] = useState(false);
  const { run, problem } = useAction();
  const path = `api/seasons/${season.id}/nights/${night.id}`;
  const text = profileMessages.season;
  const date = formatDate(night.beganAt);
  const change = (method: string, body?: object): Promise<void> => run(() => request(method, path, body).then(refresh));
  return (
    <li class="panel stack">
      <header>
        <h2>{date}</h2>
        <p class="hint muted">
          {formatTime(night.beganAt)} · {messages.home.people(standings.length)}
        </p>
      </header>
      <Podium standings={standings} />
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{text.details}</summary>
        {isOpen && (
          <div class="stack">
            <ol class="entries night-scores">
              {standings.map((one) => (
                <li key={one.player}>
                  <span class="place display">{one.place}</span>
                  <div>
                    <NameTag look={one.look} name={playerName(one)} />
                  </div>
                  <span class="score display">{one.points}</span>
                </li>
              ))}
            </ol>
            <PastMatches
              path={`${path}/matches`}
              ownName={standings.find(({ player }) => player === season.me)?.name ?? undefined}
              none={text.noReplays}
            />
            {season.relation !== 'guest' && (
              <div class="buttons">
                {others.map((other) => (
                  <button
                    key={other.id}
                    type="button"
                    class="small"
                    onClick={() => change('PATCH', { season: other.id })}
                  >
                    {text.moveNight(bidiIsolate(seasonName(other)))}
                  </button>
                ))}
                <ConfirmButton
                  class="small"
                  question={{ title: text.removeNight(date), action: profileMessages.delete }}
                  act={() => change('DELETE')}
                />
              </div>
            )}
            <Problem text={problem} />
          </div>
        )}
      </details>
    </li>
  );
}

function Podium({ standings }: { standings: readonly Standing[] }): JSX.Element {
  const steps = [1, 2, 3].map((step) => standings.filter(({ place }) => place === step));
  return (
    <ol class="podium">
      {steps.map(
        ([first, ...tied]) =>
          first && (
            <li key={first.place} data-place={first.place} class={tied.length > 0 ? 'tied' : undefined}>
              <p class="names">
                {[first, ...tied].slice(0, NAMED_ON_A_STEP).map((one) => (
                  <NameTag key={one.player} look={one.look} name={playerName(one)} />
                ))}
                {tied.length >= NAMED_ON_A_STEP && (
                  <span class="muted">{partyMessages.more(tied.length + 1 - NAMED_ON_A_STEP)}</span>
                )}
              </p>
              <p class="step">
                <span class="display">{first.place}</span>
                {messages.party.points(first.points)}
              </p>
            </li>
          ),
      )}
    </ol>
  );
}
