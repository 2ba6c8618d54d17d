/** What a season's host can change. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Season } from '../../shared/profile.ts';
import { PROFILE_LIMITS } from '../../shared/profile-limits.ts';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { bidiIsolate } from '../kit/bidi.ts';
import { language } from '../kit/language.ts';
import { partyMessages } from '../party/i18n/messages.ts';
import { profileMessages } from '../profile/i18n/messages.ts';
import { onSubmit, Problem, Section } from '../profile/parts.tsx';
import { request, useAction } from '../profile/requests.ts';
import { urlOf } from '../route.ts';
import { playerName } from './names.ts';
import type { Standing } from './standings.ts';

interface Props {
  readonly season: Season;
  readonly standings: readonly Standing[];
  refresh(): Promise<void>;
}

type Change = (method: string, path: string, body?: object) => Promise<void>;

export function HostTools({ season, standings, refresh }: Props): JSX.Element {
  const { run, problem } = useAction();
  const own = `api/seasons/${season.id}`;
  const change: Change = (method, path, body) => run(() => request(method, own + path, body).then(refresh));
  const remove = (): Promise<void> => run(() => request('DELETE', own).then(() => location.replace(urlOf('me'))));
  const text = profileMessages.season;
  return (
    <Section title={partyMessages.hosting.heading}>
      <p class="hint muted">
        {text.sharing} {season.relation === 'current' && text.isCurrent}
      </p>
      <form class="field-and-button" onSubmit={onSubmit((field) => change('PATCH', '', { name: field('name') }))}>
        <label class="field">
          <span>{profileMessages.name}</span>
          <input
            name="name"
            dir="auto"
            maxLength={PROFILE_LIMITS.nameLength}
            autoComplete="off"
            defaultValue={season.name}
          />
        </label>
        <button type="submit">{profileMessages.save}</button>
      </form>
      {standings.length > 0 && <People standings={standings} change={change} />}
      <div class="buttons">
        {season.relation === 'own' && (
          <button type="button" class="small" onClick={() => change('PATCH', '', { current: true })}>
            {text.makeCurrent}
          </button>
        )}
        <ConfirmButton class="small" question={{ title: text.removeQuestion, action: text.remove }} act={remove} />
      </div>
      <Problem text={problem} />
    </Section>
  );
}

/** Someone who comes on another phone has a second row, which the host can join to their first. */
function People({ standings, change }: Pick<Props, 'standings'> & { change: Change }): JSX.Element {
  const [chosen, setChosen] = useState(['', '']);
  const [one, other] = chosen.map((player) => standings.find((standing) => standing.player === player));
  const labelOf = (standing: Standing): string => `${standing.typedName ?? playerName(standing)} (${standing.points})`;
  const sorted = standings.toSorted((first, second) => labelOf(first).localeCompare(labelOf(second), language));
  const text = profileMessages.season;
  return (
    <>
      <p class="hint muted">{text.mergeHint}</p>
      <div class="pair">
        {[text.person, text.samePerson].map((label, index) => (
          <label key={label} class="field">
            <span>{label}</span>
            <select
              value={[one, other][index]?.player ?? ''}
              onChange={({ currentTarget }) => setChosen(chosen.with(index, currentTarget.value))}
            >
              <option value="">–</option>
              {sorted.map((standing) => (
                <option key={standing.player} value={standing.player}>
                  {labelOf(standing)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {one && (
        <div class="buttons">
          {other && other !== one && (
            <ConfirmButton
              class="small primary"
              question={{
                title: text.mergeQuestion(bidiIsolate(labelOf(one)), bidiIsolate(labelOf(other))),
                action: text.merge,
              }}
              act={() => change('POST', '/merge', { players: [one.player, other.player] })}
            />
          )}
          {!other && (
            <ConfirmButton
              class="small"
              question={{ title: text.removePlayerQuestion(bidiIsolate(labelOf(one))), action: text.removePlayer }}
              act={() => change('DELETE', `/players/${one.player}`)}
            />
          )}
        </div>
      )}
    </>
  );
}
